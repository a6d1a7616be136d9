// The tables of real UI kits, as contexts that have only an element.
import { container, useAgent } from '#support/host.js'
import * as Mui from '@mui/material'
import { createPageContext } from '@webmcp/core'
import { Table as AntTable } from 'antd'
import { ElTable, ElTableColumn, ElTableV2 } from 'element-plus'
import elementStyles from 'element-plus/dist/index.css?inline'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test } from 'vitest'
import { createApp, h } from 'vue'
import { createVuetify } from 'vuetify'
import { VDataTableVirtual } from 'vuetify/components/VDataTable'
import { describeThePage, readPage } from '../../page/support.js'
import { useStyles } from './page.js'

useAgent()

const users = (count) =>
  Array.from({ length: count }, (_, id) => ({ id, key: id, name: `User ${id}`, role: 'Admin' }))
const told = (count) => users(count).map(({ name, role }) => ({ Name: name, Role: role }))
const COLUMNS = [
  { key: 'name', dataKey: 'name', dataIndex: 'name', title: 'Name', width: 150 },
  { key: 'role', dataKey: 'role', dataIndex: 'role', title: 'Role', width: 150 },
]

/** Returns the function that reads the context of what `mount` shows. */
function readerOf(mount) {
  const element = container()
  describeThePage()
  onTestFinished(mount(element))
  onTestFinished(createPageContext({ name: 'users', description: 'Users.', element }).stop)
  return async () => {
    const { value, partial, text } = (await readPage()).context.users
    return { value, partial, text }
  }
}

const inVue = (render, plugin = () => useStyles(elementStyles)) =>
  readerOf((target) => {
    const app = createApp({ render }).use(plugin)
    app.mount(target)
    return () => app.unmount()
  })

const inReact = (node) =>
  readerOf((target) => {
    const root = createRoot(target)
    root.render(node)
    return () => root.unmount()
  })

const elementTable = (data) =>
  h(ElTable, { data, height: 200 }, () => [
    h(ElTableColumn, { prop: 'name', label: 'Name', sortable: true, fixed: true }),
    h(ElTableColumn, { prop: 'role', label: 'Role' }),
  ])

test('Element Plus, whose header is a table of its own', async () => {
  await expect.poll(inVue(() => elementTable(users(30)))).toEqual({ value: told(30) })
})

test('Element Plus with no rows', async () => {
  await expect.poll(inVue(() => elementTable([]))).toEqual({ value: [], text: 'No Data' })
})

test('MUI, sorted and with a pager', async () => {
  const read = inReact(
    <Mui.Paper>
      <Mui.Table>
        <Mui.TableHead>
          <Mui.TableRow>
            <Mui.TableCell>
              <Mui.TableSortLabel active>
                Name
                <span style={{ position: 'absolute', width: 1, overflow: 'hidden' }}>sorted</span>
              </Mui.TableSortLabel>
            </Mui.TableCell>
            <Mui.TableCell>Role</Mui.TableCell>
          </Mui.TableRow>
        </Mui.TableHead>
        <Mui.TableBody>
          {users(5).map(({ id, name, role }) => (
            <Mui.TableRow key={id}>
              <Mui.TableCell component="th" scope="row">
                {name}
              </Mui.TableCell>
              <Mui.TableCell>{role}</Mui.TableCell>
            </Mui.TableRow>
          ))}
        </Mui.TableBody>
      </Mui.Table>
      <Mui.TablePagination
        component="div"
        count={13}
        page={0}
        rowsPerPage={5}
        rowsPerPageOptions={[5]}
        onPageChange={() => {}}
      />
    </Mui.Paper>,
  )
  await expect.poll(read).toEqual({ value: told(5), text: expect.stringContaining('1–5 of 13') })
})

test('Ant Design, with a fixed header and a row that measures it', async () => {
  const props = { columns: COLUMNS, dataSource: users(30), pagination: false, scroll: { y: 200 } }
  await expect.poll(inReact(<AntTable {...props} />)).toEqual({ value: told(30) })
})

test.for([
  [
    'Element Plus',
    () =>
      inVue(() => h(ElTableV2, { columns: COLUMNS, data: users(999), width: 400, height: 300 })),
  ],
  [
    'Vuetify',
    () =>
      inVue(
        () => h(VDataTableVirtual, { headers: COLUMNS, items: users(999), height: 300 }),
        createVuetify(),
      ),
  ],
])('a virtual table of %s says that it is a part', async ([, mount]) => {
  await expect.poll(mount()).toMatchObject({
    value: expect.arrayContaining(told(3)),
    partial: expect.stringContaining('These are only'),
  })
})
