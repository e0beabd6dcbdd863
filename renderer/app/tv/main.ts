import './polyfills.ts';
import '@fontsource-variable/nunito/wght.css';
import { mount } from 'svelte';
import Tv from './Tv.svelte';
import '../../ui/theme.css';
import './too-old.css';

// `inset` came with Chromium 87. An older browser, which may not even get this far, is left with the page's own notice.
if (CSS.supports('inset', '0')) {
  document.querySelector('#too-old')?.remove();
  mount(Tv, { target: document.body });
}
