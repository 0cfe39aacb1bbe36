// Fields for whole numbers. A field's `defaultValue` is the scene's number, and its `value` differs
// from that only while the user types.

/**
 * Calls back with a whole number within the field's min and max; anything else is put back.
 * Returns a function that shows a number, and leaves alone a field that is being typed in.
 * @type {(field: HTMLInputElement, onNumber: (value: number) => void) => (value: number) => void}
 */
export function numberBox(field, onNumber) {
  field.addEventListener("change", () => {
    const typed = Math.round(field.valueAsNumber);
    if (!Number.isNaN(typed))
      onNumber(Math.max(Number(field.min), Math.min(Number(field.max), typed)));
    requestAnimationFrame(() => undoTyping(field));
  });
  return (value) => {
    if (field.defaultValue !== String(value)) field.value = field.defaultValue = String(value);
  };
}

/** @type {(target: EventTarget | null) => target is HTMLInputElement} */
export const isNumberBox = (target) =>
  target instanceof HTMLInputElement && target.type === "number";

/** Takes back what was typed and not yet entered, if anything. @param {EventTarget | null} box */
export function undoTyping(box) {
  if (!isNumberBox(box) || box.value === box.defaultValue) return false;
  box.value = box.defaultValue;
  return true;
}
