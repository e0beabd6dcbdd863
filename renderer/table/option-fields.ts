type FieldOf<Options> = <Key extends keyof Options>(
  key: Key,
) => { value: Options[Key]; onchange: (value: Options[Key]) => void };

/** For a form over one object: `{...field('hints')}` gives a control that option's `value` and `onchange`. */
export function fieldsOf<Options>(options: Options, onchange: (options: Options) => void): FieldOf<Options> {
  return (key) => ({ value: options[key], onchange: (value) => onchange({ ...options, [key]: value }) });
}
