// The things that are only read: a ship's numbers, a character's card, the news and the story.

import { html, present, sentence, sideClass, svg } from "./dom.js";

/** A ship's damage: a bar for each part, or the boxes of its track. */
export function damage({ meters, boxes }) {
  const filled = boxes.filter((box) => box.fill).length;
  const strokes = { "": "", normal: "╱", aggravated: "╳" };
  return [
    meters.length > 0 && html("div", { class: "meters" }, meters.map(meter)),
    boxes.length > 0 &&
      html(
        "div",
        { class: "boxes", role: "img", "aria-label": `${filled} of ${boxes.length} boxes filled` },
        boxes.map((box) => html("span", { class: box.fill, title: box.label }, strokes[box.fill])),
        html("b", {}, `${boxes.length - filled} left`),
      ),
  ];
}

function meter({ label, left, full, note }) {
  const bar = html("i", {});
  bar.style.width = `${(100 * left) / Math.max(full, 1)}%`;
  return html(
    "div",
    { class: note || left * 4 <= full ? "meter bad" : "meter" },
    html("span", {}, note ? `${label}, ${note}` : label),
    html("b", {}, String(left), html("small", {}, `/${full}`)),
    html("div", { class: "bar" }, bar),
  );
}

function facts(statuses) {
  const row = ({ label, text, is_bad }) => [
    html("dt", {}, label),
    html("dd", { class: is_bad && "bad" }, text),
  ];
  return statuses.length > 0 && html("dl", {}, statuses.map(row));
}

function portrait({ name, shape }) {
  const image = svg("image", {
    href: `pictures/${name}`,
    x: -50 * shape,
    y: -50,
    width: 100 * shape,
    height: 100,
    transform: "rotate(90)",
  });
  return svg(
    "svg",
    { class: "portrait", viewBox: `-50 ${-50 * shape} 100 ${100 * shape}`, "aria-hidden": "true" },
    image,
  );
}

function runTable({ columns, runs, notes }) {
  const rows = runs.map((run) => ({ cells: [run.heading, ...run.distances.map(String)] }));
  return [
    table({ title: "How far she can go", columns: ["", ...columns], rows }),
    notes.map((note) => html("p", {}, note)),
  ];
}

export function shipCard(ship, art) {
  return html(
    "article",
    { class: sideClass(ship.side) },
    html("h2", {}, html("span", { class: "badge" }, String(ship.side + 1)), ship.name),
    html("p", { class: "muted" }, sentence(ship.condition)),
    art && portrait(art),
    ship.card && [damage(ship.card), facts(ship.card.statuses), facts(ship.weapons)],
    ship.runs && runTable(ship.runs),
  );
}

function table({ title, columns, rows }) {
  const cell = (text) => html("td", {}, text);
  const heading = (row) =>
    html("th", { colspan: columns.length }, row.heading, html("small", {}, row.detail));
  const titles = columns.some(Boolean) && html("tr", { class: "titles" }, columns.map(cell));
  const body = rows.map((row) => html("tr", {}, row.cells ? row.cells.map(cell) : heading(row)));
  return [
    title && html("h3", {}, title),
    html("div", { class: "wide" }, html("table", {}, titles, body)),
  ];
}

function cardPart(part) {
  if (part.rows) return table(part);
  if (!part.tiles) return html("p", {}, part.lead && html("b", {}, `${part.lead} `), part.text);
  const tile = ({ label, value, note }) =>
    html("div", {}, html("span", {}, label), html("b", {}, value), html("small", {}, note));
  return html("div", { class: "tiles" }, part.tiles.map(tile));
}

export function characterCard({ name, post, parts }) {
  return html(
    "article",
    {},
    html("h2", {}, name),
    html("p", { class: "muted" }, post),
    parts.map(cardPart),
  );
}

/** The lines of the log, latest first. */
export function news(title, lines) {
  const roll = (text) => html("small", {}, text);
  const items = lines
    .filter((line) => line.kind !== "heading")
    .map((line) => html("li", { class: line.kind }, line.text, line.rolls.map(roll)));
  return (
    items.length > 0 &&
    html("section", {}, html("h3", {}, title), html("ol", { class: "news" }, items.reverse()))
  );
}

export function story(title, text) {
  const paragraphs = present(text.split("\n")).map((line) => html("p", {}, line));
  return text && html("section", { class: "story" }, html("h3", {}, title), paragraphs);
}
