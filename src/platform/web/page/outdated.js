// Tells a browser that cannot run the client so. It is a classic script in ES5, which any can read.
// docs/browser.md says what decides each oldest version.
// The build puts EARLY_TEXTS in front: what the page says before the program runs, in each language.
(function () {
  var tag = navigator.language;
  var chinese = /^zh-(hant|tw|hk|mo)/i.test(tag) ? "zh_TW" : "zh_CN";
  var languages = Object(window).EARLY_TEXTS;
  var texts = languages[/^zh/.test(tag) ? chinese : tag.split("-")[0]] || {};

  /** @param {string} message @returns {string} */
  function translate(message) {
    return texts[message] || message;
  }
  Object(window).translateEarly = translate;

  /** A browser that does not know the policy's 'wasm-unsafe-eval' fails here too. */
  function runsWebAssembly() {
    // A module whose one function uses memory.fill.
    var bytes = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0, 10, 13, 1, 11, 0,
      65, 0, 65, 0, 65, 0, 252, 11, 0, 11
    ];
    try {
      return Boolean(new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))));
      // eslint-disable-next-line no-unused-vars -- ES5 has no catch without a name
    } catch (error) {
      return false;
    }
  }

  var isRecent = runsWebAssembly() && "WebGL2RenderingContext" in window && "Segmenter" in Intl;
  var loading = document.getElementById("loading");
  if (loading && !isRecent) {
    loading.setAttribute("data-outdated", "");
    loading.setAttribute("role", "alert");
    loading.textContent = translate(
      "This browser is too old for Bankshot, or has WebAssembly or WebGL 2 turned off. Use Chrome or Edge 97, Firefox 125, Safari 16, or later."
    );
  }
})();
