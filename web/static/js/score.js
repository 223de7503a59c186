// Hands a student's progress to whoever keeps it: a SCORM 1.2 LMS, or else the
// browser's storage and a SPLICE host. docs/teaching.md says what is sent.

/**
 * Each state is the text of the Go program's saved progress.
 * @typedef {object} ScoreKeeper
 * @property {() => {learner: string, state: string} | undefined} joinLMS Starts a SCORM session, if there is an LMS.
 * @property {(onState: (state: string) => void) => void} askHost A host may answer late, or never.
 * @property {() => string} stored
 * @property {(state: string) => void} store
 * @property {(score: number, done: boolean, state: string) => boolean} report The score is from 0 to 1. False means that the LMS refused.
 */

/** @typedef {Record<string, (...values: string[]) => unknown>} ScormAPI */

/**
 * Looks up through a window's parents.
 * @param {Window | null | undefined} start
 * @returns {ScormAPI | undefined}
 */
function findScormAPI(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, "API");
      if (typeof api?.LMSInitialize === "function") return api;
    } catch {
      // A frame of another origin keeps its API to itself, but its parent may not.
    }
  }
  return undefined;
}

/**
 * @param {ScormAPI} api
 * @returns {{learner: string, state: string, report: ScoreKeeper["report"]} | undefined}
 */
function startScormSession(api) {
  /** @type {(name: string, ...values: string[]) => string} */
  const call = (name, ...values) => {
    try {
      return String(api[name](...values) ?? "");
    } catch {
      return "";
    }
  };
  /** @type {(name: string, value: string) => boolean} */
  const set = (name, value) => call("LMSSetValue", name, value) === "true";
  // After a reload the session is still open, which is error 101.
  if (call("LMSInitialize", "") !== "true" && call("LMSGetLastError") !== "101") return undefined;
  const status = () => call("LMSGetValue", "cmi.core.lesson_status");
  if (["", "not attempted"].includes(status())) set("cmi.core.lesson_status", "incomplete");
  set("cmi.core.exit", "suspend");
  call("LMSCommit", "");

  const began = Date.now();
  const noteTime = () => set("cmi.core.session_time", new Date(Math.min(Date.now() - began, 86_399_000)).toISOString().slice(11, 19));
  // Some LMSs take nothing more after LMSFinish, so a frame that is only reloading must not call it.
  // The session ends with the window that holds it.
  addEventListener("pagehide", () => {
    noteTime();
    call("LMSCommit", "");
    if (parent === window) call("LMSFinish", "");
  });
  try {
    if (parent !== window) {
      parent.addEventListener("pagehide", () => {
        noteTime();
        call("LMSFinish", "");
      });
    }
  } catch {
    // The LMS then ends the session itself, with everything committed.
  }
  return {
    learner: call("LMSGetValue", "cmi.core.student_id"),
    state: call("LMSGetValue", "cmi.suspend_data"),
    report(score, done, state) {
      const raw = Math.max(Math.round(10_000 * score) / 100, Number(call("LMSGetValue", "cmi.core.score.raw")) || 0);
      set("cmi.core.score.min", "0");
      set("cmi.core.score.max", "100");
      const kept = [set("cmi.core.score.raw", String(raw)), set("cmi.suspend_data", state)];
      if (done && status() !== "passed") set("cmi.core.lesson_status", "completed");
      noteTime();
      return call("LMSCommit", "") === "true" && !kept.includes(false);
    },
  };
}

/** @returns {ScoreKeeper} */
function startScoreKeeper() {
  const key = "perceptronLab progress";
  const embedded = parent !== window;
  // On a shared computer, one student's work must not flow into the next one's course record.
  const storage = () => (embedded ? sessionStorage : localStorage);
  const newID = () => Math.random().toString(36).slice(2);
  /** @type {ReturnType<typeof startScormSession>} */
  let lms;
  return {
    joinLMS() {
      const api = findScormAPI(window) ?? findScormAPI(top?.opener);
      return (lms = api && startScormSession(api));
    },
    askHost(onState) {
      if (!embedded) return;
      const id = newID();
      addEventListener("message", ({ source, data }) => {
        // Canvas answers any subject that it does not know, with an error.
        if (source !== parent || data?.subject !== "SPLICE.getState.response" || data.error || (data.message_id ?? id) !== id) return;
        const state = typeof data.state === "string" ? data.state : JSON.stringify(data.state ?? null);
        if (!["", "null", "{}"].includes(state)) onState(state);
      });
      parent.postMessage({ subject: "SPLICE.getState", message_id: id }, "*");
    },
    stored() {
      try {
        return lms ? "" : (storage().getItem(key) ?? "");
      } catch {
        return "";
      }
    },
    store(state) {
      try {
        if (!lms) storage().setItem(key, state);
      } catch {
        // The address still holds the lesson or exercise on show.
      }
    },
    report(score, done, state) {
      if (lms) return lms.report(score, done, state);
      if (embedded) parent.postMessage({ subject: "SPLICE.reportScoreAndState", message_id: newID(), score, state: JSON.parse(state) }, "*");
      return true;
    },
  };
}
