export function resolve(specifier, context, nextResolve) {
  const fake = new URL('fake-electron.js', import.meta.url).href;
  return nextResolve(specifier === 'electron' ? fake : specifier, context);
}
