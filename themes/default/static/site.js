// On every page: sortable tables, plot tooltips and copy buttons. The page reads without them.
"use strict";

window.ti4 = /** @type {Ti4} */ ({
  root: document.body.dataset.root ?? "",

  create(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  find(selector, within = document) {
    const element = within.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
    return element;
  },
});

{
  /**
   * What a cell sorts by. Null for an unknown, which always sorts last.
   * @param {HTMLTableCellElement} cell
   * @param {boolean} isText
   */
  const sortKey = (cell, isText) => {
    // A site's own table may have no data attributes. Its words stand in, here and for the heading.
    const value = cell.dataset.sort ?? (cell.textContent ?? "").trim().replace("−", "-");
    if (isText) return value || null;
    const number = parseFloat(value);
    return Number.isNaN(number) ? null : number;
  };

  /**
   * @param {HTMLTableElement} table
   * @param {HTMLTableCellElement} heading
   */
  const sortBy = (table, heading) => {
    const { type, first } = heading.dataset;
    const isText = type || first ? type === "text" : heading.classList.contains("text");
    const lowIsBest = first ? first === "ascending" : isText || /^#|place/i.test(heading.textContent ?? "");
    const current = heading.getAttribute("aria-sort");
    const ascending = current ? current === "descending" : lowIsBest;
    for (const other of table.rows[0].cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

    const body = table.tBodies[0];
    const rows = [...body.rows].map((row) => ({ row, key: sortKey(row.cells[heading.cellIndex], isText) }));
    rows.sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === "string" ? a.localeCompare(String(b), undefined, { numeric: true }) : a - Number(b);
      return ascending ? order : -order;
    });
    body.append(...rows.map(({ row }) => row));
  };

  for (const table of document.querySelectorAll("table")) {
    if (!table.classList.contains("sortable")) continue;
    for (const heading of table.rows[0].cells) {
      const onclick = () => sortBy(table, heading);
      heading.append(ti4.create("button", { type: "button", onclick }, ...heading.childNodes));
    }
  }
}

// SVG titles need a mouse and exact aim, so this shows the nearest dot's title to a finger too.
for (const chart of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chart"))) {
  const tooltip = ti4.create("div", { className: "tooltip", hidden: true });
  const dots = [...chart.querySelectorAll("circle")];
  const hide = () => {
    tooltip.hidden = true;
    chart.querySelector(".pointed")?.classList.remove("pointed");
  };

  /** @param {PointerEvent} event */
  const show = (event) => {
    hide();
    const centres = dots.map((dot) => {
      const { x, y, width, height } = dot.getBoundingClientRect();
      return { dot, x: x + width / 2, y: y + height / 2 };
    });
    /** @param {{x: number, y: number}} point */
    const distance = ({ x, y }) => Math.hypot(x - event.clientX, y - event.clientY);
    const nearest = centres.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    nearest.dot.classList.add("pointed");
    Object.assign(tooltip, { hidden: false, textContent: nearest.dot.textContent });
    const frame = chart.getBoundingClientRect();
    const left = Math.min(nearest.x - frame.x - tooltip.offsetWidth / 2, frame.width - tooltip.offsetWidth);
    tooltip.style.left = `${Math.max(0, left)}px`;
    tooltip.style.top = `${nearest.y - frame.y - tooltip.offsetHeight - 10}px`;
  };

  if (dots.length === 0) continue;
  chart.append(tooltip);
  chart.addEventListener("pointermove", show);
  chart.addEventListener("pointerdown", show);
  chart.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  document.addEventListener("pointerdown", hide, { capture: true });
}

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy]"))) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    const source = ti4.find(`#${button.dataset.copy}`);
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages without HTTPS.
      source.closest("details")?.setAttribute("open", "");
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected: copy it";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}
