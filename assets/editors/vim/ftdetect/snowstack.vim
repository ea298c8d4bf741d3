autocmd BufRead,BufNewFile *.level,*.replay setlocal filetype=snowstack
