-- Plays an author in Neovim, and writes what they saw to seen.json. See test_editors.py.
local PATIENCE = 30000
local seen = {}

local function wait_for(what, condition)
  assert(vim.wait(PATIENCE, condition, 5), "never saw " .. what)
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function type_keys(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, true, true), "tx!", false)
end

local function make_a_mistake()
  type_keys("Go" .. 'h = sign text="Déjà vu 🎁"1234<Esc>')
  wait_for("an error", function()
    local fault = vim.diagnostic.get(0)[1]
    return fault and fault.message:find("more after")
  end)
  local fault = vim.diagnostic.get(0)[1]
  seen.underlined = lines()[fault.lnum + 1]:sub(fault.col + 1, fault.end_col)
  type_keys("$3hD")
  wait_for("the error go", function() return #vim.diagnostic.get(0) == 0 end)
end

-- The menu opens when the server answers, so the keys that follow must wait for it.
local function complete_a_key()
  local timer = vim.loop.new_timer()
  timer:start(5, 5, vim.schedule_wrap(function()
    if timer:is_active() and vim.api.nvim_get_current_line() == "snowman = " then
      timer:stop()
      vim.api.nvim_input("2<Esc>")
    end
  end))
  type_keys("ggosno<C-X><C-O>")
end

local function insert_a_column()
  vim.ui.select = function(choices, options, choose)
    for _, choice in ipairs(choices) do
      if options.format_item(choice):find("Insert a column") then return choose(choice) end
    end
  end
  vim.fn.search("h\\.")
  local before = vim.b.changedtick
  vim.lsp.buf.code_action()
  wait_for("the new column", function() return vim.b.changedtick ~= before end)
end

local worked, fault = pcall(function()
  wait_for("the server's first message", function() return #vim.diagnostic.get(0) > 0 end)
  make_a_mistake()
  complete_a_key()
  insert_a_column()
end)
seen.fault = not worked and fault or nil
seen.lines = lines()
vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
vim.cmd("qall!")
