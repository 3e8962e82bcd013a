// Building the page. Text is only ever added as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} selector */
export const part = (selector) => find(selector, HTMLElement);

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** `rat-catcher` as `Rat catcher`. @param {string} id */
export const inWords = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll(/[-_]/g, " ");

/**
 * @param {string} name
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export function select(name, choices, chosen) {
  return make("select", { name }, ...choices.map(([value, label]) => make("option", { value, selected: value === chosen }, label)));
}

/** @param {string} name @param {string} value @param {boolean} checked @param {string} label */
export const tick = (name, value, checked, label) =>
  make("label", { className: "tick" }, make("input", { type: "checkbox", name, value, checked }), label);

/** @param {string} selector @param {(fields: FormData) => void} submit */
export function onSubmit(selector, submit) {
  const form = find(selector, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(form, event.submitter));
  };
}
