import { saved } from '../../nicknames.js'

export const dynamic = 'force-dynamic'

export const GET = () => Response.json(saved.splice(0))
