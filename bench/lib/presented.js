/** Adds a word to the frame being built. Element Timing then says when that frame reached the screen. */
export function presented() {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      const [entry] = list.getEntries();
      observer.disconnect();
      resolve(entry.presentationTime || entry.renderTime);
    });
    observer.observe({ type: "element" });
    const word = Object.assign(document.createElement("div"), { textContent: "frame" });
    word.setAttribute("elementtiming", "frame");
    word.style.cssText = "position: fixed; right: 0; bottom: 0";
    document.body.append(word);
  });
}
