// Defines window.perceptronLab, shows progress, and starts the Go program.

/**
 * @typedef {object} BootData
 * @property {ModuleSource} module
 * @property {Record<string, Record<string, string>>} messages The loader's messages in each language.
 * @property {Record<string, string>} serves The language that answers each tag, in lower case.
 */

/** @typedef {(verb: string, argument: string, resolve: (json: string) => void, reject: (message: string) => void) => void} Dispatch */

/** @type {BootData} */
const bootData = JSON.parse(document.getElementById("boot-data")?.textContent ?? "");

/**
 * Returns the first of the tags that the lab can answer, by its longest match.
 * @param {readonly string[]} tags
 * @returns {string | undefined}
 */
function chooseLanguage(tags) {
  const shortenings = tags.flatMap((tag) => tag.toLowerCase().split("-").map((_, cut, parts) => parts.slice(0, parts.length - cut).join("-")));
  return shortenings.filter((tag) => Object.hasOwn(bootData.serves, tag)).map((tag) => bootData.serves[tag])[0];
}

const addressKeeper = startAddressKeeper(JSON.parse(document.getElementById("baked")?.textContent ?? ""));
const firstOptions = new URLSearchParams(addressKeeper.start().fragment);
const browserLanguage = chooseLanguage(navigator.languages) ?? "en";
const bootLanguage = chooseLanguage(firstOptions.getAll("lang").slice(-1)) ?? browserLanguage;
const hostPage = startHostPage();

/**
 * @param {string} key
 * @returns {string}
 */
function bootMessage(key) {
  return bootData.messages[bootLanguage][key] ?? key;
}

/**
 * Says why the lab is not running.
 * @param {string} key
 */
function showFailure(key) {
  const retry = Object.assign(document.createElement("button"), { textContent: bootMessage("boot.retry"), onclick: () => location.reload() });
  const box = Object.assign(document.createElement("div"), { id: "failure", role: "alert" });
  box.append(Object.assign(document.createElement("p"), { textContent: bootMessage(key) }), retry);
  document.querySelector("#loading, #failure")?.remove();
  document.body.append(box);
}

/** @returns {Promise<Dispatch>} Kept once the first frame is drawn. */
async function startLab() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) throw new Error("boot.unsupported");
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading-bar"));
  const [bytes, webGL] = await Promise.all([fetchModule(bootData.module, (part) => (bar.value = part)), hasWebGL()]);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject).catch((cause) => {
    throw new Error("boot.blocked", { cause });
  });
  return new Promise((started, failed) => {
    const boot = {
      started, engine: { frame() {} }, hasWebGL: webGL, language: browserLanguage, address: addressKeeper, store: pointStore(), host: hostPage,
      score: startScoreKeeper(),
    };
    window.perceptronBoot = boot;
    // The program only ever ends by a panic.
    const crashed = () => {
      showFailure("boot.crashed");
      failed(new Error("boot.crashed"));
    };
    boot.engine = confineEngine(() => void go.run(instance).finally(crashed));
    delete window.perceptronBoot;
  });
}

// The shell is a picture of the first screen in English, which another address or language will not show.
document.documentElement.classList.toggle("other-screen", firstOptions.toString() !== "" || bootLanguage !== "en");
document.documentElement.lang = bootLanguage;
document.title = bootMessage("app.name");
document.querySelector("#shell h1")?.replaceChildren(document.title);
document.querySelector("#loading label")?.replaceChildren(bootMessage("boot.loading"));
document.getElementById("app")?.setAttribute("data-theme", firstOptions.getAll("theme").pop() ?? "");

const dispatcher = startLab().then(
  (dispatch) => {
    document.getElementById("loading")?.remove();
    return dispatch;
  },
  (error) => {
    showFailure(error.message);
    throw new Error(bootMessage(error.message), { cause: error.cause });
  },
);

/**
 * @param {string} verb
 * @returns {(argument?: unknown) => Promise<unknown>}
 */
function labCall(verb) {
  return async (argument) => {
    // The argument is copied at once, so that the caller may go on changing it.
    const json = typeof argument === "string" ? argument : (JSON.stringify(argument) ?? "");
    const dispatch = await dispatcher;
    return new Promise((resolve, reject) => {
      dispatch(verb, json, (answer) => resolve(JSON.parse(answer)), (message) => reject(new Error(message)));
    });
  };
}

const labReady = dispatcher.then(() => {});
// The page has already said what went wrong, whether or not a script asks.
labReady.catch(() => {});
const labVerbs = Object.fromEntries(["load", "experiment", "link", "step", "seek", "finish", "play", "pause", "result"].map((verb) => [verb, labCall(verb)]));
window.perceptronLab = { ready: labReady, ...labVerbs };
hostPage.serve(labReady, labCall);
