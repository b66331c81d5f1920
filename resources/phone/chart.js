// Paints a side's chart as SVG. The sea is drawn in the board's units; ships and letters in pixels.

import { Camera, distance } from "./camera.js";
import { button, html, present, sideClass, svg } from "./dom.js";

const SHORTEST_SHIP = 26; // pixels
const DRAWN = 100; // units to a hull: a browser drops a picture that is under one unit wide
const LETTERS_APART = 19; // pixels
const REACH = 26; // pixels from a mark that still count as a tap on it
const HEX_ROW = Math.sqrt(3) / 2;
const HEX_CORNERS = [0, 1, 2, 3, 4, 5].map((corner) => ahead(60 * corner, 1 / Math.sqrt(3)));

export class Chart {
  pinned = []; // functions that put something in its place on the screen
  taps = []; // what can be tapped: its place on the board, and what the tap does
  subject = "";

  constructor(section) {
    this.picture = svg("svg", { role: "img", "aria-label": "The ships, as your side sees them" });
    this.corner = html("p", { class: "conditions" });
    const frame = html("div", { class: "frame" }, this.picture);
    const showAll = () => this.show(this.camera.isMovedByHand ? this.wanted : this.otherView());
    section.append(frame, this.corner, button({ class: "fit", click: showAll }, "Zoom"));
    this.camera = new Camera(
      frame,
      () => this.layOut(),
      (pixel) => this.tap(pixel),
    );
    new ResizeObserver(() => this.follow()).observe(frame);
  }

  /** Draw a page. `offer` has the courses and targets to choose from, and what is chosen. */
  draw(page, offer) {
    const { plot, ranges, conditions } = page.seen;
    const pieces = Object.values(plot.pieces);
    const acting = plot.pieces[plot.acting];
    [this.pinned, this.taps] = [[], []];
    this.world = svg("g", {}, sea(page), acting && rangeShapes(ranges, acting.pose), shots(plot));
    if (offer.course) this.world.append(line(offer.course.path, "course-line"));
    // The letters take their places before the names, which keep clear of them.
    const letters = shortestFirst(offer.courses, acting).map(
      (course) => course.letter && this.letter(course, acting, plot.chart.board, offer),
    );
    const marks = present([
      plot.chart.destinations.map((place) => this.label(place.centre, "Your goal", "goal-name")),
      pieces.map((piece) => this.ship(piece, page.art[piece.id], offer, piece === acting)),
      offer.course &&
        this.ship(
          { ...acting, pose: offer.course.pose, isGhost: true },
          page.art[acting.id],
          offer,
        ),
      pieces.map((piece) => this.name(piece)),
      offer.courses.map(
        (course) => !course.letter && this.dot(course, acting, plot.chart.board, offer),
      ),
      letters,
    ]);
    this.picture.setAttribute("class", `sky-${plot.chart.sky}`);
    this.picture.replaceChildren(this.world, ...marks);
    this.corner.replaceChildren(...present([windArrow(plot.wind), conditions]));

    const places = plot.chart.destinations.map(({ centre, radius }) => [...centre, radius]);
    const circle = ({ pose, length }) => [pose.x, pose.y, length * 0.7];
    const own = plot.pieces[page.your_ships[0]] ?? acting;
    const ends = offer.courses.map((course) => [
      ...letterSpot(course, acting, plot.chart.board),
      0,
    ]);
    this.all = [...pieces.map(circle), ...places];
    this.near = own
      ? [
          ends.length
            ? [acting.pose.x, acting.pose.y, acting.length * 0.9]
            : [own.pose.x, own.pose.y, own.length * 2.5],
          ...ends,
        ]
      : this.all;
    const subject = ends.length ? `courses ${page.seen.round}` : "all";
    if (subject !== this.subject) this.camera.isMovedByHand = false;
    this.subject = subject;
    this.wanted = ends.length ? this.near : this.all;
    this.follow();
  }

  otherView() {
    return this.wanted === this.all ? this.near : this.all;
  }

  show(circles) {
    this.wanted = circles;
    this.camera.isMovedByHand = false;
    this.follow();
  }

  follow() {
    if (!this.world) return;
    if (!this.camera.isMovedByHand) this.camera.fit(this.wanted);
    this.layOut();
  }

  layOut() {
    const { scale } = this.camera;
    this.world.setAttribute("transform", `translate(${this.camera.pixel(0, 0)}) scale(${scale})`);
    this.world.classList.toggle("far", scale < 9);
    [this.names, this.letters] = [[], []];
    for (const place of this.pinned) place();
  }

  tap(pixel) {
    const gap = (mark) => distance(mark.pixel ?? this.camera.pixel(...mark.at), pixel);
    const [nearest] = this.taps
      .filter((each) => gap(each) < each.reach())
      .sort((one, other) => gap(one) - gap(other));
    nearest?.action();
  }

  /** Keep an element over a point of the board, at its own size in pixels. */
  pin(element, [x, y], more = () => "") {
    this.pinned.push(() => {
      element.setAttribute("transform", `translate(${this.camera.pixel(x, y)}) ${more()}`);
    });
    return element;
  }

  label(at, text, kind) {
    return this.pin(svg("text", { class: kind }, text), at);
  }

  pixelsLong(piece) {
    return Math.max(SHORTEST_SHIP, piece.length * this.camera.scale);
  }

  ship(piece, art, offer, isActing) {
    const { pose, beam, length } = piece;
    const wide = (DRAWN * beam) / length;
    const [left, top, width, height] = art?.box ?? [];
    const states = [
      sideClass(piece.side),
      piece.out && "out",
      piece.isGhost && "ghost",
      isActing && "acting",
    ];
    const group = svg(
      "g",
      { class: present(["ship", states]).join(" ") },
      svg("ellipse", { class: "halo", rx: wide / 2 + 9, ry: 58 }),
      art &&
        svg("image", {
          href: `pictures/${art.name}`,
          x: left * wide,
          y: top * DRAWN,
          width: width * wide,
          height: height * DRAWN,
          preserveAspectRatio: "none",
        }),
      piece.burning && svg("circle", { class: "fire", r: 14 }),
      piece.id === offer.target && !piece.isGhost && svg("circle", { class: "sights", r: 72 }),
    );
    if (offer.targets.includes(piece.id)) {
      const reach = () => Math.max(REACH, this.pixelsLong(piece) / 2);
      this.taps.push({ at: [pose.x, pose.y], reach, action: () => offer.aimAt(piece.id) });
    }
    return this.pin(
      group,
      [pose.x, pose.y],
      () => `rotate(${pose.heading}) scale(${this.pixelsLong(piece) / DRAWN})`,
    );
  }

  /** A ship's name under it or, for one out of view, at the edge towards it. */
  name(piece) {
    const words = present([
      piece.name,
      piece.pose.level > 0 && `level ${piece.pose.level}`,
      piece.out === "struck" ? "surrendered" : piece.out,
    ]).join(" · ");
    const text = svg("text", { class: `name ${sideClass(piece.side)}` });
    this.pinned.push(() => {
      const { width, height } = this.camera;
      const [x, y] = this.camera.pixel(piece.pose.x, piece.pose.y);
      const arrow = (x < 0 && "←") || (x > width && "→") || (y < 0 && "↑") || (y > height && "↓");
      const tall = Math.abs(Math.cos((piece.pose.heading * Math.PI) / 180));
      const below = arrow ? 0 : this.pixelsLong(piece) * (0.28 + 0.3 * tall) + 13;
      const half = 3.4 * words.length + 12;
      const at = [within(x, half, width - half), within(y + below, 54, height - 8)];
      const covers = ([across, down]) =>
        Math.abs(across - at[0]) < half && Math.abs(down - at[1] + 4) < LETTERS_APART;
      while (this.letters.some(covers) && at[1] < height - 12) at[1] += 4;
      const overlaps = (other) =>
        Math.abs(other.at[0] - at[0]) < other.half + half - 20 &&
        Math.abs(other.at[1] - at[1]) < 13;
      for (let tries = 0; tries < 2 && this.names.some(overlaps); tries++)
        at[1] += at[1] > height - 24 ? -14 : 14;
      text.textContent = this.names.some(overlaps) ? "" : present([words, arrow]).join(" ");
      text.setAttribute("transform", `translate(${at})`);
      if (text.textContent) this.names.push({ at, half });
    });
    return text;
  }

  letter(course, ship, board, offer) {
    const at = letterSpot(course, ship, board);
    const kind = course.id === offer.course?.id ? "letter chosen" : "letter";
    const pointer = svg("path", {
      d: "M-5-8 0-15 5-8Z",
      transform: `rotate(${course.pose.heading})`,
    });
    const mark = svg(
      "g",
      { class: kind },
      pointer,
      svg("circle", { r: 10 }),
      svg("text", { y: 4 }, course.letter),
    );
    const tap = { reach: () => REACH, action: () => offer.steer(course) };
    this.taps.unshift(tap);
    this.pinned.push(() => {
      // A letter whose place is taken moves on, the way that its course points.
      const [east, south] = ahead(course.pose.heading, 4);
      tap.pixel = this.camera.pixel(...at);
      while (this.letters.some((other) => distance(other, tap.pixel) < LETTERS_APART)) {
        tap.pixel = [tap.pixel[0] + east, tap.pixel[1] + south];
      }
      this.letters.push(tap.pixel);
      mark.setAttribute("transform", `translate(${tap.pixel})`);
    });
    return mark;
  }

  /** The end of a course that has no letter. */
  dot(course, ship, board, offer) {
    const at = board.hexes ? [course.pose.x, course.pose.y] : letterSpot(course, ship, board);
    this.taps.push({ at, reach: () => REACH, action: () => offer.steer(course) });
    return this.pin(svg("circle", { class: "dot", r: course.id === offer.course?.id ? 5 : 2 }), at);
  }
}

function within(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

function ahead(heading, length) {
  const angle = (heading * Math.PI) / 180;
  return [Math.sin(angle) * length, -Math.cos(angle) * length];
}

/** A crowded letter is pushed outwards, so the shorter courses must take their places first. */
function shortestFirst(courses, ship) {
  const run = ({ pose }) => distance([pose.x, pose.y], [ship.pose.x, ship.pose.y]);
  return [...courses].sort((one, other) => run(one) - run(other));
}

/** Where a course's letter goes: at the bow, since turns on the spot share a centre. */
function letterSpot({ pose }, ship, board) {
  const [east, south] = ahead(pose.heading, board.hexes ? 0.3 : ship.length / 2);
  return [pose.x + east, pose.y + south];
}

function line(points, kind) {
  return svg("polyline", { class: kind, points: points.join(" ") });
}

function hexes(centres, kind, { x, y } = { x: 0, y: 0 }) {
  const outline = ([east, south]) =>
    HEX_CORNERS.map(([across, down]) => [x + east + across, y + south + down]);
  return svg("path", {
    class: kind,
    d: centres.map((centre) => `M${outline(centre).join(" ")}Z`).join(""),
  });
}

function sea({ seen, background }) {
  const { board, features, destinations } = seen.plot.chart;
  const layer = (look, kind, share) => {
    const pieces = features
      .filter((feature) => feature.look === look)
      .map((feature) => feature.terrain);
    const circles = pieces.map(({ spots, radius }) =>
      spots.map(([cx, cy]) => svg("circle", { cx, cy, r: radius * share })),
    );
    return svg("g", { class: kind }, circles);
  };
  return [
    background && backgroundImage(background),
    layer("land", "shallows", 1.18),
    layer("shoal", "danger", 1),
    layer("shoal", "shoal", 1),
    layer("land", "coast", 1),
    layer("land", "sand", 1),
    layer("land", "land", 0.84),
    layer("land", "hill", 0.45),
    board.hexes && hexGrid(),
    features.map(
      (feature) =>
        feature.hexes.length > 0 && hexes(feature.hexes, `covered ${feature.look}-hexes`),
    ),
    layer("mist", "mist", 1),
    destinations.map(({ centre: [cx, cy], radius }) =>
      svg("circle", { class: "goal", cx, cy, r: radius }),
    ),
  ];
}

/** The picture is centred in a tall box, since only its width is known. */
function backgroundImage({ name, at: [x, y], width }) {
  return svg("image", {
    href: `pictures/${name}`,
    x: x - width / 2,
    y: y - width * 10,
    width,
    height: width * 20,
  });
}

function hexGrid() {
  const tile = hexes(
    [
      [0, 0],
      [1, 0],
      [0.5, HEX_ROW],
      [0, 2 * HEX_ROW],
      [1, 2 * HEX_ROW],
    ],
    "grid-line",
  );
  const pattern = svg(
    "pattern",
    { id: "hexes", width: 1, height: 2 * HEX_ROW, patternUnits: "userSpaceOnUse" },
    tile,
  );
  return [
    pattern,
    svg("rect", {
      class: "grid",
      x: -2000,
      y: -2000,
      width: 4000,
      height: 4000,
      fill: "url(#hexes)",
    }),
  ];
}

function rangeShapes(ranges, pose) {
  const ring = ({ radius }) => svg("circle", { class: "ring", cx: pose.x, cy: pose.y, r: radius });
  return ranges.map((shape) => (shape.cells ? hexes(shape.cells, "arc", pose) : ring(shape)));
}

function shots({ flights, pieces }) {
  const between = (ids, kind) =>
    ids.every((id) => pieces[id]) &&
    line(
      ids.map((id) => [pieces[id].pose.x, pieces[id].pose.y]),
      kind,
    );
  return [
    flights.map(({ ship, target, hit }) => between([ship, target], hit ? "hit" : "miss")),
    Object.values(pieces).map((piece) =>
      piece.tied_to.map((other) => between([piece.id, other], "tie")),
    ),
  ];
}

function windArrow(towards) {
  if (towards === null) return null;
  const arrow = svg("path", { d: "M0 8V-7M-5-2 0-8 5-2", transform: `rotate(${towards})` });
  return svg("svg", { class: "wind", viewBox: "-10 -10 20 20", "aria-hidden": "true" }, arrow);
}
