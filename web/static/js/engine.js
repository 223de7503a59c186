// Ebitengine takes the whole document for its own. This file confines it to the
// plot, and is the only place that knows how.

/**
 * Starts the Go program, whose packages set the engine up as they initialise.
 * @param {() => void} startGo
 * @returns {{frame: () => void}} `frame` lets the engine draw once, now.
 */
function confineEngine(startGo) {
  // The engine sizes its canvas by the body.
  for (const side of /** @type {const} */ (["clientWidth", "clientHeight"])) {
    Object.defineProperty(document.body, side, {
      get: () => Math.max(1, Math.round((document.getElementById("plot")?.[side] ?? 0) * devicePixelRatio)),
    });
  }
  // It polls for gamepads, which throws where a permissions policy forbids them.
  Object.defineProperty(navigator, "getGamepads", { value: () => [] });

  // It keeps the requestAnimationFrame that it finds at the start. With ours, it
  // draws in the frame that the page asks for, and a paused page runs nothing.
  /** @type {FrameRequestCallback | null} */
  let next = null;
  let wanted = false;
  const frame = () => {
    const holder = document.getElementById("canvas");
    if (holder && canvas && canvas.parentNode !== holder) holder.append(canvas);
    const callback = next;
    [next, wanted] = [null, !callback];
    callback?.(performance.now());
  };
  const browsers = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    next = callback;
    if (wanted) queueMicrotask(frame);
    return 0;
  };
  startGo();
  window.requestAnimationFrame = browsers;

  const canvas = document.querySelector("body > canvas");
  canvas?.remove();
  canvas?.removeAttribute("tabindex");
  canvas?.setAttribute("aria-hidden", "true");
  for (const restyled of [document.documentElement, document.body]) restyled.style.cssText = "";
  return { frame };
}

/**
 * An engine that has failed to start panics at the next resize, so ask before starting it.
 * @returns {boolean}
 */
function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  // A page may hold only so many contexts.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
