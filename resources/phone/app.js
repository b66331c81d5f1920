// The page: it shows what the table last sent, and sends back a seat or a choice.

import { characterCard, damage, news, shipCard, story } from "./cards.js";
import { Chart } from "./chart.js";
import { allChoices, choicePanel, confirmBar, identity, ofKind } from "./choices.js";
import { connect, remembered } from "./connection.js";
import { button, html, listed, present, sentence } from "./dom.js";

const DOUBLE_TAP_MS = 450; // by a second tap, another button may be under the thumb
const NOTICE_MS = 5000;
const WATCHING = `watching ${location.pathname}`;
const TROUBLES = {
  lost: ["Reconnecting…", "Your seat is kept. If this lasts, ask your GM for a new link."],
  closed: ["This link has been closed", "Ask your GM for a new one."],
};

const part = (id) => document.getElementById(id);
const chart = new Chart(part("chart"));
let page = { screen: "blank" };
let connection = "lost";
let tab = "Play";
let sentAt = -Infinity;
let isAnswered = true;
let noticeTimer = 0;

const picker = {
  picked: null,
  target: null,
  typed: "",
  pick(choice) {
    this.picked = choice;
    tab = "Play";
    render();
  },
  aimAt(target) {
    this.target = target;
    this.pick(null);
  },
  type(text) {
    this.typed = text;
  },
  take(choice, text = "") {
    if (!isAnswered || performance.now() < sentAt + DOUBLE_TAP_MS) return;
    if (send({ type: "choose", seat: choice.seat, choice: choice.id, text })) {
      [sentAt, isAnswered] = [performance.now(), false];
      document.body.classList.add("busy");
    }
  },
};

const send = connect(receive, (state) => {
  if (state === connection) return;
  connection = state;
  finishSending();
  render();
});

function finishSending() {
  isAnswered = true;
  setTimeout(
    () => document.body.classList.toggle("busy", !isAnswered),
    sentAt + DOUBLE_TAP_MS - performance.now(),
  );
}

function receive(message) {
  if (message.screen) {
    const becameYours = message.your_move && !page.your_move;
    const hasEnded = message.story && !page.story;
    page = message;
    picker.picked =
      allChoices(page).find(
        (each) => picker.picked && identity(each) === identity(picker.picked),
      ) ?? null;
    if (becameYours) {
      tab = "Play";
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    }
    render();
    if (becameYours || hasEnded) part("panel").scrollTop = 0;
  } else if ("answer" in message) {
    finishSending();
    notify(message.answer);
    if (!message.answer) Object.assign(picker, { picked: null, typed: "" });
    render();
  }
}

function notify(text) {
  Object.assign(part("notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}

function fill(id, ...children) {
  const focused = part(id).contains(document.activeElement) && document.activeElement.id;
  part(id).replaceChildren(...present(children));
  if (focused) part(focused)?.focus({ preventScroll: true });
}

function yourSeats() {
  return (page.seats ?? []).filter((seat) => seat.yours);
}

/** Which of the page's layouts to use. */
function screen() {
  if (page.screen === "blank" || connection === "closed") return "blank";
  if (!yourSeats().length && !remembered(WATCHING)) return "welcome";
  return page.screen;
}

function render() {
  const shown = screen();
  const tabs = shown === "fight" ? ["Play", "Ships", "Card", "Seats"] : ["Play", "Card", "Seats"];
  const offered = tabs.filter((name) => name !== "Card" || page.cards?.length);
  if (!offered.includes(tab)) tab = "Play";
  const isPlaying = shown === "fight" && connection === "open" && !page.frozen;
  const hasChart = shown === "fight" && tab === "Play" && page.seen.plot;
  document.body.dataset.screen = shown;
  document.body.classList.toggle("has-chart", Boolean(hasChart));
  document.body.classList.toggle("your-move", Boolean(isPlaying && page.your_move));
  document.title = isPlaying && page.your_move ? "Your move · Shipwright" : "Shipwright";
  const [headline, detail] = status(shown);
  const round =
    shown === "fight" && page.seen.round > 0 && html("span", {}, `Round ${page.seen.round}`);
  fill("status", html("h1", {}, headline), round, detail && html("p", {}, detail));
  fill("strip", shown === "fight" && tab === "Play" && ownDamage());
  fill("panel", panel(shown, isPlaying));
  fill("confirm", isPlaying && tab === "Play" && confirmBar(page, picker));
  fill(
    "tabs",
    ["fight", "between"].includes(shown) && offered.map((name) => tabButton(name, shown)),
  );
  if (hasChart) chart.draw(page, chartOffer(isPlaying));
}

function status(shown) {
  if (connection !== "open") return TROUBLES[connection];
  if (shown === "blank" || page.frozen) return ["One moment", "The GM has paused the phones."];
  if (shown === "welcome") return ["Who are you?", "Tap your name."];
  const names = yourSeats()
    .map((seat) => seat.name)
    .join(", ");
  if (shown === "between") return ["Between fights", names];
  if (!page.your_move)
    return [
      page.headline,
      page.waiting_for.length ? `Waiting for ${listed(page.waiting_for)}` : page.detail,
    ];
  if (page.stage === "question") return [page.headline, page.detail];
  if (page.stage === "start") return ["Ready to begin", "Start when everyone has a seat."];
  return page.stage === "dice"
    ? ["Your roll", page.headline]
    : ["Your move", page.detail || page.headline];
}

function tabButton(name, shown) {
  const click = () => {
    tab = name;
    render();
    part("panel").scrollTop = 0;
  };
  const words = name === "Play" && shown === "between" ? "Ship" : name;
  return button({ id: `tab-${name}`, "aria-current": name === tab && "page", click }, words);
}

function ownShip() {
  const { ships, acting, side } = page.seen;
  const id = page.your_ships.includes(acting) ? acting : page.your_ships[0];
  return ships.find((ship) => ship.id === id) ?? ships.find((ship) => ship.side === side);
}

function ownDamage() {
  const ship = ownShip();
  return (
    ship?.card && [
      damage(ship.card),
      ship.troubles.length > 0 && html("p", { class: "bad" }, sentence(ship.troubles.join(", "))),
    ]
  );
}

function panel(shown, isPlaying) {
  if (shown === "blank") return null;
  if (shown === "welcome" || tab === "Seats") return seatList(shown === "welcome");
  if (tab === "Card") return page.cards.map(characterCard);
  const card = (ship) => shipCard(ship, ship.card && page.art[ship.id]);
  if (shown === "between") {
    const nothing =
      !page.seen.ships.length &&
      html("p", { class: "muted" }, "This page wakes up when the GM starts a fight.");
    return [nothing, page.seen.ships.map(card), story("The last fight", page.story)];
  }
  if (tab === "Ships")
    return [...page.seen.ships]
      .sort((one, other) => Boolean(other.card) - Boolean(one.card))
      .map(card);
  const isSeated = yourSeats().length > 0;
  const latest = news(isSeated ? "Since you last acted" : "What has happened", page.news);
  return [
    story("The story", page.story),
    isPlaying && choicePanel(page, picker),
    page.seen.goals.map((goal) => html("p", { class: "goal-line" }, goal)),
    latest,
    !page.seen.plot && ownShip() && card(ownShip()),
    !isSeated && page.seen.ships.map((ship) => shipCard({ ...ship, card: null })),
  ];
}

function chartOffer(isPlaying) {
  const choices = isPlaying ? allChoices(page) : [];
  const targets = ofKind(choices, "volley").map((choice) => choice.target);
  const isAiming = picker.picked?.kind === "volley";
  return {
    courses: isAiming ? [] : ofKind(choices, "course"),
    course: picker.picked?.kind === "course" ? picker.picked : null,
    targets,
    target: targets.includes(picker.target) ? picker.target : targets[0],
    steer: (course) => picker.pick(course),
    aimAt: (target) => picker.aimAt(target),
  };
}

function sit(seats) {
  remembered(WATCHING, seats.length ? "" : "yes");
  send({ type: "sit", seats: seats.map((seat) => seat.key) });
}

function seatList(isWelcome) {
  const yours = yourSeats();
  const seatButton = (seat) => {
    const click = () => sit(seat.yours ? yours.filter((each) => each !== seat) : [...yours, seat]);
    const state = (seat.yours && "Yours") || (seat.taken && "Taken");
    const attributes = {
      class: "choice seat",
      "aria-pressed": String(seat.yours),
      disabled: seat.taken && !seat.yours,
      click,
    };
    return button(
      attributes,
      html("b", {}, seat.name),
      html("small", {}, sentence(present([seat.post, state]).join(" · "))),
    );
  };
  const ships = [...new Set(page.seats.map((seat) => seat.ship))].map((name) => {
    const aboard = page.seats.filter((seat) => seat.ship === name);
    const free = aboard.filter((seat) => !seat.taken);
    const takeAll =
      free.length > 1 &&
      button({ class: "quiet", click: () => sit([...yours, ...free]) }, "Take every free seat");
    return html(
      "section",
      {},
      aboard[0].post && html("h3", {}, `Aboard ${name}`),
      html("div", { class: "seats" }, aboard.map(seatButton)),
      takeAll,
    );
  });
  const hint =
    !isWelcome &&
    html("p", { class: "muted" }, "Tap a name to take that seat too, or to give it up.");
  const none =
    !page.seats.length &&
    html("p", { class: "muted" }, "There are no seats until the GM starts a fight.");
  return [hint, none, ships, button({ class: "quiet", click: () => sit([]) }, "Just watch")];
}
