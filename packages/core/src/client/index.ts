export { createClient, type Client } from './client.js'
export { connectToHost, type HostConnection } from './connection.js'
export type { ListedTool } from './listing.js'
