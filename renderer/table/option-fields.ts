/** For a form over one object: `{...field('hints')}` gives a control that option's `value` and `onchange`. */
export function fieldsOf<Options>(options: Options, onchange: (options: Options) => void) {
  return <Key extends keyof Options>(key: Key) => ({
    value: options[key],
    onchange: (value: Options[Key]): void => onchange({ ...options, [key]: value }),
  });
}
