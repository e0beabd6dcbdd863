export function resolve(specifier, context, nextResolve) {
  const standIn = new URL('stand-in-electron.js', import.meta.url).href;
  return nextResolve(specifier === 'electron' ? standIn : specifier, context);
}
