// What the build needs to know of the app.
export { catalogue } from '../app/shell/catalogue.ts';
export { routes } from '../app/shell/routes.ts';
