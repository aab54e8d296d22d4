// Starts the page. A file of its own, because the Content Security Policy forbids inline scripts.

try {
  // Imported here, so that a failure to fetch the module is caught too.
  const { default: start } = await import("./studio.js");
  await start({ module_or_path: new URL("studio_bg.wasm", import.meta.url) });
  document.getElementById("loading")?.remove();
} catch (error) {
  console.error(error);
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent =
    "Chesscode Studio could not start. Check your connection and reload the page. " +
    "It needs a recent browser with WebAssembly turned on.";
  document.getElementById("app").replaceChildren(notice);
}
