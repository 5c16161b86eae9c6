// Keeps the list of warnings open from one save to the next.
{
  const host = /** @type {HTMLElement} */ (document.querySelector("ti4site-problems"));
  // Safari before 16.4 leaves the template where it is.
  const template = host.querySelector("template");
  if (template) host.attachShadow({ mode: "open" }).append(template.content);

  const list = host.shadowRoot?.querySelector("#ti4site-others");
  if (list instanceof HTMLDetailsElement) {
    list.open = sessionStorage.getItem(list.id) === "true";
    list.addEventListener("toggle", () => sessionStorage.setItem(list.id, String(list.open)));
  }
}
