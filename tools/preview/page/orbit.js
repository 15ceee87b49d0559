// A camera that circles the origin: drag to turn it, and scroll to zoom.

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Orbit {
  yaw = 0;
  pitch = 0;
  distance = 0;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.reset();
    element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      this.yaw += event.movementX / 150;
      this.pitch = clamp(this.pitch + event.movementY / 150, -1.5, 1.5);
      onChange();
    });
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.distance = clamp(this.distance * Math.exp(Math.sign(event.deltaY) / 10), 0.7, 30);
      onChange();
    });
  }

  reset() {
    Object.assign(this, { yaw: 0, pitch: 0.33, distance: 2.8 });
  }

  /** In Unity's world. */
  position() {
    const radius = this.distance * Math.cos(this.pitch);
    return [-radius * Math.sin(this.yaw), this.distance * Math.sin(this.pitch), -radius * Math.cos(this.yaw)];
  }
}
