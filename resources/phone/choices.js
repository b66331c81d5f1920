// A player's choices. One tap picks a course, a shot or an action, and the button below confirms it.

import { button, html } from "./dom.js";

const DEFAULTS = { detail: "", is_drastic: false, is_promising: true, options: [] };
const VERBS = { course: "Take this course", volley: "Fire", action: "Do it", reply: "Yes" };

/** List every choice of the page, each with the seat that it is for. */
export function allChoices(page) {
  return (page.turns ?? []).flatMap(({ seat, name, choices }) =>
    choices.map((choice) => ({ ...DEFAULTS, ...choice, seat, name })),
  );
}

export function ofKind(choices, ...kinds) {
  return choices.filter((choice) => kinds.includes(choice.kind));
}

/** What tells a choice from the others while shipmates act, which changes its id. */
export function identity({ seat, kind, character, label, target }) {
  return [seat, kind, character, label, target].join("\n");
}

/** `picker` has what is picked, the target and the text, and the functions that change them. */
export function choicePanel(page, picker) {
  const turns = page.turns.map(({ seat, name }) => {
    const choices = allChoices(page).filter((choice) => choice.seat === seat);
    const parts = [
      ofKind(choices, "dice").map((choice) => diceForm(choice, picker)),
      list("", ofKind(choices, "reply"), picker),
      coursePad(
        choices.filter((choice) => choice.letter),
        picker,
      ),
      volleys(ofKind(choices, "volley"), picker),
      list(
        "Other things to do",
        ofKind(choices, "action", "end").filter((each) => each.id !== lastStep(choices)?.id),
        picker,
      ),
    ];
    return html("section", {}, page.turns.length > 1 && html("h2", {}, name), parts);
  });
  return turns;
}

/** The choice that needs no picking: to roll, to start, or to finish. */
function lastStep(choices) {
  return ofKind(choices, "roll", "done")[0] ?? ofKind(choices, "end")[0];
}

function option(choice, picker, attributes, ...children) {
  const isPicked = identity(choice) === (picker.picked && identity(picker.picked));
  return button(
    {
      ...attributes,
      "aria-pressed": String(isPicked),
      click: () => picker.pick(isPicked ? null : choice),
    },
    children,
  );
}

function bestFirst(one, other) {
  const rank = (choice) => 2 * choice.is_drastic - choice.is_promising;
  return rank(one) - rank(other);
}

/** A seat that runs a whole ship is told whose action each is. */
function labelOf({ character, name, label }) {
  return character && character !== name ? `${character}: ${label}` : label;
}

function look(choice) {
  if (choice.is_drastic) return "drastic";
  return choice.is_promising ? choice.kind : "unpromising";
}

function list(title, choices, picker) {
  const item = (choice) =>
    option(
      choice,
      picker,
      { class: `choice ${look(choice)}` },
      html("b", {}, labelOf(choice)),
      choice.detail && html("small", {}, choice.detail),
    );
  return (
    choices.length > 0 && [title && html("h3", {}, title), [...choices].sort(bestFirst).map(item)]
  );
}

function coursePad(courses, picker) {
  const key = (course) =>
    option(
      course,
      picker,
      { "aria-label": `Course ${course.letter}: ${course.label}. ${course.detail}` },
      course.letter,
    );
  return (
    courses.length > 0 && [
      html("h3", {}, "Steer: tap a letter or a dot"),
      html("div", { class: "pad" }, courses.map(key)),
    ]
  );
}

function volleys(choices, picker) {
  if (!choices.length) return null;
  const targets = new Map(choices.map((choice) => [choice.target, choice.group]));
  const target = targets.has(picker.target) ? picker.target : choices[0].target;
  const chip = ([id, words]) =>
    button({ "aria-pressed": String(id === target), click: () => picker.aimAt(id) }, words);
  return [
    html("h3", {}, targets.size > 1 ? "Fire at" : `Fire at ${targets.get(target)}`),
    targets.size > 1 && html("div", { class: "chips" }, [...targets].map(chip)),
    list(
      "",
      choices.filter((choice) => choice.target === target),
      picker,
    ),
  ];
}

function diceForm(choice, picker) {
  const box = html("input", {
    id: `dice-${choice.seat}`,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "send",
    maxlength: 2000,
  });
  box.value = picker.typed;
  box.addEventListener("input", () => picker.type(box.value));
  const submit = (event) => {
    event.preventDefault();
    if (box.value.trim()) picker.take(choice, box.value);
  };
  return html(
    "form",
    { class: "dice", submit },
    html("label", { for: box.id }, choice.label),
    html("div", {}, box, html("button", { type: "submit" }, "Use my dice")),
    html("small", {}, choice.detail),
  );
}

/** Describe the picked course. Others that end in the same place are a list to choose from. */
function courseText(choices, picker) {
  const { picked } = picker;
  const words = ({ letter, label }) => (letter ? `${letter}. ${label}` : label);
  const here = ofKind(choices, "course").filter(
    ({ pose }) => pose.x === picked.pose.x && pose.y === picked.pose.y,
  );
  const others = here.filter((course) => course.id !== picked.id);
  const options = ["Turn or level…", ...others.map(words)].map((text) => html("option", {}, text));
  const change = (event) => picker.pick(others[event.target.selectedIndex - 1] ?? picked);
  const list =
    others.length > 0 &&
    html("select", { "aria-label": "Other ways to end there", change }, options);
  return html(
    "div",
    { class: "course" },
    html("b", {}, words(picked)),
    html("small", {}, picked.detail),
    list,
  );
}

/** The bar under the thumb: it confirms what is picked, or else rolls or finishes. */
export function confirmBar(page, picker) {
  const { picked } = picker;
  if (!picked) {
    const choices = allChoices(page);
    const last = lastStep(choices);
    const isOnlyThing = !ofKind(choices, "course", "volley").length;
    const words =
      page.turns.length > 1 && last?.kind === "done" ? `${last.name} is done` : last?.label;
    return (
      last && button({ class: isOnlyThing && "primary", click: () => picker.take(last) }, words)
    );
  }
  const declared =
    picked.options.length > 1 &&
    html(
      "select",
      {},
      picked.options.map((each) => html("option", {}, each)),
    );
  const verb = picked.is_drastic
    ? `Yes: ${picked.label.toLowerCase()}`
    : (VERBS[picked.kind] ?? picked.label);
  return [
    picked.kind === "course" && courseText(allChoices(page), picker),
    declared && html("label", {}, "Try to hit", declared),
    button(
      {
        class: picked.is_drastic ? "primary drastic" : "primary",
        click: () => picker.take(picked, declared ? declared.value : ""),
      },
      verb,
    ),
  ];
}
