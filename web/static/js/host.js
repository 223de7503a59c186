// Talks to the page around an embed. docs/embedding.md lists the messages.

/**
 * @typedef {object} HostPage
 * @property {(ready: Promise<void>, call: (verb: string) => (argument?: unknown) => Promise<unknown>) => void} serve
 *   Starts to answer the parent's calls, and to ask it for room.
 * @property {(event: string, details?: object) => void} announce
 * @property {(onChange: (inSight: boolean) => void) => void} watchSight
 * @property {(frame: HTMLIFrameElement, link: string) => void} navigate
 */

/**
 * Returns the height that suits the frame's width. It leaves out whatever
 * stretches with the frame's own height, or each answer would prompt another.
 * @returns {number}
 */
function wantedHeight() {
  /** @type {(selector: string) => DOMRect} */
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  if (!matchMedia("(width < 46rem)").matches) return Math.min(Math.max(600, Math.round(0.6 * innerWidth)), 720);
  const margin = box("#stage").left;
  // 6-hosting.css gives the plot no more than this.
  const plot = Math.min(innerWidth, 416);
  return Math.ceil(box("#main > :last-child").bottom - box("#app").top + margin - box("#plot-frame").height + plot);
}

/** @returns {HostPage} */
function startHostPage() {
  const prefix = "perceptronLab.";
  const embedded = parent !== window;
  /** @type {(message: object, origin?: string) => void} */
  const post = (message, origin = "null") => void (embedded && parent.postMessage(message, origin === "null" ? "*" : origin));
  /** @type {(handle: (event: MessageEvent) => void) => void} */
  const hear = (handle) => addEventListener("message", (event) => embedded && event.source === parent && handle(event));

  // A slide show may speak before the program has started.
  const sight = { onScreen: true, onSlide: true, tell: () => {} };
  hear(({ data }) => {
    if (data !== "slide:start" && data !== "slide:stop") return;
    sight.onSlide = data === "slide:start";
    sight.tell();
  });

  let asked = { width: 0, height: 0 };
  const askForRoom = () => {
    // At one width the frame only grows, so that a run does not shake the page around it.
    const height = wantedHeight();
    if (innerWidth === 0 || (innerWidth === asked.width && height <= asked.height)) return;
    if (height !== asked.height) post({ subject: "lti.frameResize", height });
    asked = { width: innerWidth, height };
  };

  /** @type {HostPage["announce"]} */
  const announce = (event, details) => post({ subject: prefix + event, ...details });
  return {
    announce,
    serve(ready, call) {
      hear(({ data, origin }) => {
        const subject = data?.subject;
        const verb = typeof subject === "string" && subject.startsWith(prefix) ? subject.slice(prefix.length) : "";
        // A host may echo an event back as a response, with an error.
        if (!verb || verb.endsWith(".response")) return;
        /** @type {(answer: object) => void} */
        const reply = (answer) => post({ subject: `${subject}.response`, message_id: data.message_id, ...answer }, origin);
        (verb === "ready" ? ready : call(verb)(data.argument)).then((result) => reply({ result }), (error) => reply({ error: error.message }));
      });
      ready.then(() => {
        announce("ready");
        if (!embedded) return;
        askForRoom();
        new ResizeObserver(askForRoom).observe(document.documentElement);
      }, (error) => announce("failure", { error: error.message }));
    },
    watchSight(onChange) {
      sight.tell = () => onChange(sight.onScreen && sight.onSlide);
      new IntersectionObserver((entries) => {
        sight.onScreen = entries[entries.length - 1].isIntersecting || !embedded;
        sight.tell();
      }).observe(document.documentElement);
    },
    // Setting src would add to the history each time.
    navigate: (frame, link) => frame.contentWindow?.location.replace(link),
  };
}
