// Which part of the chart is in view, and the gestures that change it.

const TAP_PIXELS = 8; // a finger that moves further is dragging
const MARGIN = 34;

export class Camera {
  x = 0;
  y = 0;
  scale = 1; // pixels to a unit of the board
  isMovedByHand = false;

  constructor(element, onChange, onTap) {
    this.element = element;
    this.onChange = onChange;
    this.listenForGestures(onTap);
  }

  get width() {
    return this.element.clientWidth;
  }

  get height() {
    return this.element.clientHeight;
  }

  pixel(x, y) {
    return [
      this.width / 2 + (x - this.x) * this.scale,
      this.height / 2 + (y - this.y) * this.scale,
    ];
  }

  /** Show these circles, each [x, y, radius]. */
  fit(circles) {
    if (!circles.length || !this.width) return;
    const left = Math.min(...circles.map(([x, , radius]) => x - radius));
    const right = Math.max(...circles.map(([x, , radius]) => x + radius));
    const top = Math.min(...circles.map(([, y, radius]) => y - radius));
    const bottom = Math.max(...circles.map(([, y, radius]) => y + radius));
    const across = (this.width - 2 * MARGIN) / (right - left);
    this.scale = Math.max(1e-4, Math.min(across, (this.height - 1.4 * MARGIN) / (bottom - top)));
    [this.x, this.y] = [(left + right) / 2, (top + bottom) / 2];
    this.isMovedByHand = false;
  }

  /** Move the point under `from` to `to`, both in pixels, and zoom about it. */
  move(from, to, zoom) {
    const x = this.x + (from[0] - this.width / 2) / this.scale;
    const y = this.y + (from[1] - this.height / 2) / this.scale;
    this.scale = Math.min(400, Math.max(1e-3, this.scale * zoom));
    this.x = x - (to[0] - this.width / 2) / this.scale;
    this.y = y - (to[1] - this.height / 2) / this.scale;
    this.isMovedByHand = true;
    this.onChange();
  }

  listenForGestures(onTap) {
    const fingers = new Map();
    let tapAt = null;
    const at = (event) => {
      const box = this.element.getBoundingClientRect();
      return [event.clientX - box.left, event.clientY - box.top];
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, at(event));
      tapAt = fingers.size === 1 ? at(event) : null;
    });
    this.element.addEventListener("pointermove", (event) => {
      if (!fingers.has(event.pointerId)) return;
      if (tapAt && distance(tapAt, at(event)) < TAP_PIXELS) return;
      tapAt = null;
      const before = grip(fingers);
      fingers.set(event.pointerId, at(event));
      const now = grip(fingers);
      this.move(before.middle, now.middle, now.spread / before.spread);
    });
    for (const ending of ["pointerup", "pointercancel"]) {
      this.element.addEventListener(ending, (event) => {
        if (fingers.delete(event.pointerId) && tapAt && ending === "pointerup") onTap(tapAt);
        tapAt = null;
      });
    }
    this.element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move(at(event), at(event), Math.exp(-event.deltaY / 500));
    });
  }
}

export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

function grip(fingers) {
  const [first, second = first] = fingers.values();
  const middle = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
  return { middle, spread: distance(first, second) || 1 };
}
