// The entry behind dist/browser/page.js. Without a bundler, a visitor downloads every export of a
// file. So this one has only what a site needs whose tools are its forms and links.
export { describePage, followScreen } from './lazy/features.js'
export { followRequests } from './lazy/follow-requests.js'
