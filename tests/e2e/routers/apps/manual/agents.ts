import {
  describePage,
  followRequests,
  followScreen,
  offerForms,
  offerLinks,
} from '@webmcp/react/lazy'

offerForms() // Each form that has a `toolname` becomes a tool.
offerLinks('nav a') // An agent may open these links.
followScreen() // What is hidden, or behind a dialog, is not offered.
followRequests() // An answer waits for the requests that its call began.
describePage() // An agent can read the page, and is told what each call changed.
