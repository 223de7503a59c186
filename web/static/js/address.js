// Keeps the state that the Go program hands over: after the # of the address,
// and in the tab's session storage. The second covers what the first cannot,
// since browsers limit how often an address may change, and a course page that
// reloads gives its embeds their first address again.

/**
 * Each fragment is what follows the #.
 * @typedef {object} AddressKeeper
 * @property {() => {fragment: string, resumed: boolean, edited: boolean}} start
 *   Says what to open on, whether that is from before a reload, and whether it had been edited by then.
 * @property {(fragment: string, edited: boolean) => void} keep
 * @property {() => string} follow Returns the fragment of an address that someone else has changed.
 * @property {() => string} restart Returns the fragment that the lab was first given.
 */

/**
 * @typedef {object} SessionRecord
 * @property {string} opened The hash that the lab was first given.
 * @property {string[]} shown The last two hashes, since a reload may overtake a change of address.
 * @property {string} state
 * @property {boolean} edited
 */

/**
 * Says which frame of which frame this is, to tell the embeds on a page apart.
 * @param {Window} frame
 * @returns {string}
 */
function framePath(frame) {
  if (frame.parent === frame) return "";
  let index = frame.parent.length - 1;
  while (index >= 0 && frame.parent[index] !== frame) index--;
  return `${framePath(frame.parent)}/${index}`;
}

/**
 * @param {string} baked The fragment that `perceptron bake` put into the page, or "".
 * @returns {AddressKeeper}
 */
function startAddressKeeper(baked) {
  const key = `perceptronLab ${location.pathname}${location.search} ${framePath(window)}`;
  /** @type {(hash: string) => string} An address that names no experiment adds to the baked one. */
  const fragmentOf = (hash) => (/[#&](v|e|preset)=/.test(hash) ? [hash.slice(1)] : [baked, hash.slice(1)]).filter(Boolean).join("&");

  /** @returns {SessionRecord | undefined} */
  const resume = () => {
    try {
      const found = JSON.parse(sessionStorage.getItem(key) ?? "");
      sessionStorage.removeItem(key);
      const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      const hashes = parent !== window ? [found.opened, ...found.shown] : arrival.type === "navigate" ? [] : found.shown;
      return hashes.includes(location.hash) ? found : undefined;
    } catch {
      return undefined;
    }
  };
  const resumed = resume();
  const fresh = () => ({ opened: location.hash, shown: [location.hash], state: fragmentOf(location.hash), edited: false });
  let record = resumed ? { ...resumed, shown: [location.hash] } : fresh();

  const remember = () => {
    try {
      // Should the new record not fit, the old one must not be taken for it.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(record));
    } catch {
      // The address alone keeps the state.
    }
  };
  if (resumed) remember();

  // A burst of 40 and then two a second keeps within Safari's limit of 100 changes in 30 seconds.
  const [burst, interval] = [40, 500];
  let [owedUntil, timer] = [0, 0];
  const show = () => {
    clearTimeout(timer);
    // An address that someone else has just changed is about to be opened.
    if (location.hash !== record.shown[0]) return;
    const wait = owedUntil - performance.now() - (burst - 1) * interval;
    if (wait > 0) {
      timer = setTimeout(show, wait);
    } else {
      owedUntil = Math.max(owedUntil, performance.now()) + interval;
      try {
        history.replaceState(null, "", `${location.href.split("#")[0]}#${record.state}`);
        record.shown = [location.hash, record.shown[0]];
      } catch {
        // Some frames may not change their address, which leaves the session's record.
      }
    }
    remember();
  };

  const follow = () => {
    clearTimeout(timer);
    record = fresh();
    remember();
    return record.state;
  };

  return {
    start() {
      const changedWhileLoading = location.hash !== record.shown[0];
      if (changedWhileLoading) follow();
      return { fragment: record.state, resumed: Boolean(resumed) && !changedWhileLoading, edited: record.edited };
    },
    follow,
    keep(state, edited) {
      record = { ...record, state, edited: record.edited || edited };
      show();
    },
    restart() {
      record.edited = false;
      return fragmentOf(record.opened);
    },
  };
}
