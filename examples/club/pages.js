// The site's HTML. All that it has for agents is the script in `layout`, and attributes.
import { html } from 'hono/html'
import { PLANS } from './members.js'

// prettier-ignore
export const layout = (title, notice, content) => html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/club/style.css" />
    <script type="module">
      import { describePage, offerForms, offerLinks } from '/club/webmcp/page.js'
      offerForms()
      offerLinks('nav a, main a')
      describePage()
    </script>
  </head>
  <body>
    <nav>
      <strong>Climbing club</strong>
      <a href="/club/">Members</a>
      <a href="/club/new">Add a member</a>
    </nav>
    <main>
      <h1>${title}</h1>
      ${notice && html`<p role="status">${notice}</p>`} ${content}
    </main>
  </body>
</html>`

const row = ({ id, name, email, plan, newsletter }) =>
  html`<tr>
    <td><a href="/club/members/${id}">${name}</a></td>
    <td>${email}</td>
    <td>${PLANS[plan]}</td>
    <td>${newsletter ? 'Yes' : 'No'}</td>
  </tr>`

export const listPage = (members, query) =>
  html`<form
      role="search"
      toolname="search_members"
      tooldescription="Lists the members whose name or email has the text. An empty text lists all."
      toolautosubmit
    >
      <input type="search" name="query" value="${query}" aria-label="Name or email" />
      <button>Search</button>
    </form>
    <p role="status">${members.length === 1 ? '1 member' : `${members.length} members`} found.</p>
    <table data-webmcp-context="members">
      <thead>
        <tr>
          <th>Name</th>
          <th>Email</th>
          <th>Plan</th>
          <th>Newsletter</th>
        </tr>
      </thead>
      <tbody>
        ${members.map(row)}
      </tbody>
    </table>`

const field = (label, control, error) =>
  html`<div>
    <label>${label} ${control}</label>
    ${error && html`<p role="alert">${error}</p>`}
  </div>`

const planOption =
  (chosen) =>
  ([value, label]) =>
    html`<option value="${value}" ${value === chosen ? 'selected' : ''}>${label}</option>`

const memberFields = ({ name, email, plan, newsletter }, errors) => [
  field('Name', html`<input name="name" value="${name}" required />`, errors.name),
  field('Email', html`<input name="email" type="email" value="${email}" required />`, errors.email),
  field(
    'Plan',
    html`<select name="plan">
      ${Object.entries(PLANS).map(planOption(plan))}
    </select>`,
    errors.plan,
  ),
  field(
    'Newsletter',
    html`<input name="newsletter" type="checkbox" ${newsletter ? 'checked' : ''} />`,
  ),
]

export const addPage = (values = {}, errors = {}) =>
  html`<form method="post" toolname="add_member" tooldescription="Adds a member." toolautosubmit>
    ${memberFields(values, errors)}
    <button>Add</button>
  </form>`

export const editPage = (member, values = member, errors = {}) =>
  html`<form
      method="post"
      toolname="edit_member"
      tooldescription="Changes ${member.name}. Fields that are left out keep their values."
      toolautosubmit
    >
      <input type="hidden" name="version" value="${member.version}" />
      ${memberFields(values, errors)}
      <button>Save</button>
    </form>
    <form
      method="post"
      action="/club/members/${member.id}/delete"
      toolname="delete_member"
      tooldescription="Deletes ${member.name}, once the person presses the button."
    >
      <button class="danger">Delete this member</button>
    </form>`

export const problemPage = (text) => html`<p role="alert">${text}</p>`
