/**
 * An attachment that stands in for `container-type`, which a TV lacks. Inside the element, `var(--cqw)` is a hundredth
 * of its width, and `--cqh`, `--cqmin` and `--cqmax` follow their units likewise.
 */
export function container(element: HTMLElement): () => void {
  function measure(): void {
    const { offsetWidth: w, offsetHeight: h } = element;
    for (const [unit, pixels] of Object.entries({ w, h, min: Math.min(w, h), max: Math.max(w, h) })) {
      element.style.setProperty(`--cq${unit}`, `${pixels / 100}px`);
    }
  }
  const observer = new ResizeObserver(measure);
  observer.observe(element, { box: 'border-box' });
  measure();
  return () => observer.disconnect();
}
