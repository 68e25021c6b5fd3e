import { byId } from './dom.js';

/** The page follows the system's theme until the reader picks one. */
export function startTheme() {
  const { dataset } = document.documentElement;
  const picked = localStorage.getItem('theme');
  if (picked) dataset.theme = picked;
  byId('theme').addEventListener('click', () => {
    const dark = dataset.theme
      ? dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = dark ? 'light' : 'dark';
    localStorage.setItem('theme', dataset.theme);
  });
}
