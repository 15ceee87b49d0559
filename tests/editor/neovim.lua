-- Runs after the lines of docs/editor.md, and prints what Neovim has been told of a shader.
vim.cmd.edit("Test.shader")
assert(vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostics came")
local found = vim.diagnostic.get(0)[1]
local line = vim.api.nvim_buf_get_lines(0, found.lnum, found.lnum + 1, true)[1]
io.write(found.code, " ", line:sub(found.col + 1, found.end_col))
