/** Runs in each page of the API reference, to mend two things that TypeDoc's theme leaves undone. */

/** TypeDoc copies a navigation link into every page as it stands, however deep the page lies. */
function rebaseSiteLinks() {
  for (const link of document.querySelectorAll('#tsd-toolbar-links a, #tsd-sidebar-links a')) {
    link.href = document.documentElement.dataset.base + link.getAttribute('href');
  }
}

/** On a narrow screen, the theme opens its menu only for a mouse or a finger. */
function openMenuByKeyboard() {
  const trigger = document.getElementById('tsd-toolbar-menu-trigger');
  const { classList } = document.documentElement;
  trigger.role = 'button';
  addEventListener('keydown', (event) => {
    if (event.target === trigger && ['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      if (classList.toggle('has-menu')) document.querySelector('#tsd-sidebar-links a').focus();
    } else if (event.key === 'Escape' && classList.contains('has-menu')) {
      classList.remove('has-menu');
      trigger.focus();
    }
  });
  addEventListener('pointerdown', ({ target }) => {
    if (target.matches('.overlay')) classList.remove('has-menu');
  });
}

addEventListener('DOMContentLoaded', () => {
  rebaseSiteLinks();
  openMenuByKeyboard();
});
