" Snowstack's levels and replays.
if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

" A map is a picture: nothing may wrap or break its rows, and a tab in one is an error.
setlocal nowrap expandtab formatoptions-=t
setlocal comments=:; commentstring=;\ %s

" :make fills the quickfix list.
setlocal makeprg=snowstack\ check\ %:S
setlocal errorformat=%f:%l:%c:\ %t%*[a-z]:\ %m,%f:\ %t%*[a-z]:\ %m,%-G%.%#

let b:undo_ftplugin = 'setlocal wrap< expandtab< formatoptions< comments< commentstring<'
      \ . ' makeprg< errorformat<'
