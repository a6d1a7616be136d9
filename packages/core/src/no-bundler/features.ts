// What ./page.ts loads once there is a host.
export { offerForms } from '../forms/offer-forms.js'
export { offerLinks } from '../links/offer-links.js'
export { followRequests } from '../requests/follow-requests.js'
export { followScreen } from '../screen/follow-screen.js'
export { describePage } from '../sight/describe-page.js'
