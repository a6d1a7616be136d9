import {
  Autocomplete,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControl,
  FormControlLabel,
  FormLabel,
  InputLabel,
  MenuItem,
  Radio,
  RadioGroup,
  Select,
  Switch,
  TextField,
} from '@mui/material'
import { DatePicker, LocalizationProvider } from '@mui/x-date-pickers'
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs'
import dayjs from 'dayjs'
import { CITIES, COLOURS, initial, PLANS, SIZES, TOOL } from './choices.js'
import { mountReact } from './mount-react.jsx'

const byValue = ({ onChange, ...field }) => ({
  ...field,
  onChange: ({ target }) => onChange(target.value),
})
const byChecked = ({ value, onChange, name }) => ({
  name,
  checked: value,
  onChange: ({ target }) => onChange(target.checked),
})

const select = (label, options, multiple) => (field) => (
  <FormControl fullWidth>
    <InputLabel id={`${label}-label`}>{label}</InputLabel>
    <Select
      labelId={`${label}-label`}
      id={label}
      label={label}
      multiple={multiple}
      {...byValue(field)}
    >
      {options.map((one) => (
        <MenuItem key={one.value} value={one.value}>
          {one.label}
        </MenuItem>
      ))}
    </Select>
  </FormControl>
)

function Form({ field, submit, inDialog }) {
  const form = (
    <form {...TOOL} onSubmit={submit}>
      {field('name', (props) => (
        <TextField label="Full name" required {...byValue(props)} />
      ))}
      {field('plan', select('Plan', PLANS))}
      {field('colours', select('Colours', COLOURS, true))}
      {field('city', ({ value, onChange }) => (
        <Autocomplete
          options={CITIES}
          value={CITIES.find((one) => one.value === value) ?? null}
          onChange={(_, city) => onChange(city?.value)}
          renderInput={(props) => <TextField {...props} label="City" />}
        />
      ))}
      {field('active', (props) => (
        <FormControlLabel label="Active" control={<Switch {...byChecked(props)} />} />
      ))}
      {field('terms', (props) => (
        <FormControlLabel label="Terms" control={<Checkbox {...byChecked(props)} />} />
      ))}
      {field('size', (props) => (
        <FormControl>
          <FormLabel id="size-label">Size</FormLabel>
          <RadioGroup aria-labelledby="size-label" {...byValue(props)}>
            {SIZES.map((one) => (
              <FormControlLabel key={one.value} {...one} control={<Radio />} />
            ))}
          </RadioGroup>
        </FormControl>
      ))}
      {field('price', ({ onChange, ...props }) => (
        <TextField
          label="Price"
          type="number"
          slotProps={{ htmlInput: { step: 0.01, max: 100 } }}
          {...props}
          onChange={({ target }) => onChange(Number(target.value))}
        />
      ))}
      {field('start', ({ value, onChange }) => (
        <LocalizationProvider dateAdapter={AdapterDayjs}>
          <DatePicker label="Start" value={value} onChange={onChange} />
        </LocalizationProvider>
      ))}
      {!inDialog && <Button type="submit">Save</Button>}
    </form>
  )
  if (!inDialog) return form
  return (
    <Dialog open>
      <DialogTitle>Member</DialogTitle>
      <DialogContent>{form}</DialogContent>
      <DialogActions>
        <Button>Cancel</Button>
        <Button data-webmcp-submit onClick={submit}>
          Save
        </Button>
      </DialogActions>
    </Dialog>
  )
}

const toModel = (values) => ({ ...values, start: values.start?.format('YYYY-MM-DD') })

export function mui(root, props) {
  const { room: _, start, ...others } = initial()
  const save = (values) => props.save(toModel(values))
  const app = mountReact(Form, { ...others, start: dayjs(start) }, root, { ...props, save })
  return { ...app, model: () => toModel(app.model()) }
}
