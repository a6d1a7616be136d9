import { saved } from '../../../nicknames.js'

export const GET = () => Response.json(saved.splice(0))
