import '@fontsource-variable/nunito/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import '../ui/theme.css';

// An older browser, which may not even get this far, is left with the page's own notice.
if (CSS.supports('selector(:has(a))') && CSS.supports('color', 'color-mix(in srgb, red, red)')) {
  document.querySelector('#too-old')?.remove();
  mount(App, { target: document.body });
}
