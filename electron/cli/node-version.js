// Importing this ends the program on a Node that is too old. So it keeps to what Node 12 can read.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Tilehouse needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. ` +
      'Get a newer one from https://nodejs.org.',
  );
  process.exit(1);
}
