// A site that posts forms and loads pages. Its server knows nothing of agents.
import { fileURLToPath } from 'node:url'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { createMembers } from './members.js'
import { addPage, editPage, layout, listPage, problemPage } from './pages.js'

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url))
/** A real site would copy this folder among its static files. */
const SDK = pathOf('../node_modules/@webmcp/core/dist/browser')

function show(context, title, content, status = 200) {
  const notice = getCookie(context, 'notice')
  if (notice) deleteCookie(context, 'notice')
  return context.html(layout(title, notice, content), status)
}

function redirectToList(context, notice) {
  setCookie(context, 'notice', notice)
  return context.redirect('/club/', 303)
}

async function readForm(context) {
  const { name = '', email = '', plan, newsletter, version } = await context.req.parseBody()
  const values = {
    name: String(name).trim(),
    email: String(email).trim(),
    plan,
    newsletter: !!newsletter,
  }
  return { values, version: Number(version) }
}

const hasAny = (errors) => Object.keys(errors).length > 0

export function createSite(members = createMembers()) {
  const site = new Hono()
  const rewriteRequestPath = (path) => path.replace('/club/webmcp', '')
  site.get('/club/webmcp/*', serveStatic({ root: SDK, rewriteRequestPath }))
  site.get('/club/style.css', serveStatic({ path: pathOf('style.css') }))
  site.notFound((context) => show(context, 'Not found', problemPage('There is no such page.'), 404))

  site.get('/club/', (context) => {
    const query = context.req.query('query')
    return show(context, 'Members', listPage(members.search(query), query))
  })

  site.get('/club/new', (context) => show(context, 'Add a member', addPage()))
  site.post('/club/new', async (context) => {
    const { values } = await readForm(context)
    const errors = members.errorsIn(values)
    if (hasAny(errors)) return show(context, 'Add a member', addPage(values, errors), 422)
    return redirectToList(context, `${members.add(values).name} was added.`)
  })

  site.get('/club/members/:id', (context) => {
    const member = members.get(context.req.param('id'))
    return member ? show(context, member.name, editPage(member)) : context.notFound()
  })
  site.post('/club/members/:id', async (context) => {
    const { values, version } = await readForm(context)
    const member = members.get(context.req.param('id'))
    if (!member) return context.notFound()
    if (version !== member.version) {
      const problem = problemPage(
        'Not saved: someone has changed this member. These are the new values.',
      )
      return show(context, member.name, [problem, editPage(member)], 409)
    }
    const errors = members.errorsIn(values, member.id)
    if (hasAny(errors)) return show(context, member.name, editPage(member, values, errors), 422)
    return redirectToList(context, `${members.edit(member, values).name} was saved.`)
  })
  site.post('/club/members/:id/delete', (context) => {
    const member = members.get(context.req.param('id'))
    if (!member) return context.notFound()
    return redirectToList(context, `${members.delete(member).name} was deleted.`)
  })
  return site
}
