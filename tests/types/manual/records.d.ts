// What tests/e2e/routers/apps/records.js gives the recipes for routers.
declare const OPEN_RECORD: {
  name: 'open_record'
  description: string
  inputSchema: { type: 'object'; properties: { id: { type: 'string' } }; required: ['id'] }
}
declare const ACT_ON_RECORD: { name: 'act_on_record'; description: string }
declare function loadRecord(id: string): Promise<{ id: string; rows: string[] }>
declare function whereNow(wanted: string, now?: string): string
