" Snowstack's levels and replays. Words are coloured by where they stand, so there is no list of
" them here to go stale. `snowstack check` says whether they are right.
if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax sync fromstart

syntax match snowstackNumber /\<\d\+\%([.,:]\d\+\)*\>/
syntax region snowstackString start=/"/ skip=/\\./ end=/"/ oneline contains=snowstackButton
syntax match snowstackButton /{\a\+}/ contained
syntax match snowstackKey /^\s*\a[[:alnum:]._-]\+\ze\s*[=:]/
syntax match snowstackComment /^\s*[;#].*/ contains=@Spell
syntax match snowstackHeader /^\s*\[\s*\a\a[^]]*\]/

function s:Section(name, contains) abort
  execute 'syntax region snowstackSection matchgroup=snowstackHeader'
        \ 'start=/^\s*\[\s*' . a:name . '\s*\]/ end=/^\ze\s*\[\s*\a\a[^]]*\]/'
        \ 'contains=' . a:contains
endfunction
call s:Section('map', '@snowstackMap')
call s:Section('legend', 'snowstackEntry,snowstackPlus,snowstackSetting,snowstackString,'
      \ . 'snowstackNumber,snowstackComment,snowstackRemark')
call s:Section('inputs', 'snowstackTicks,snowstackInput,snowstackCheck,snowstackNote')

syntax match snowstackEntry /^\s*[^[:space:];#]\ze\s*[=:]/ contained nextgroup=snowstackJoiner
syntax match snowstackJoiner /\s*[=:]\s*/ contained nextgroup=snowstackKind
syntax match snowstackKind /\a\+/ contained
syntax match snowstackPlus /\s\zs+\s*/ contained nextgroup=snowstackKind
syntax match snowstackSetting /\<\a\a\+\ze\s*[=:]/ contained

syntax match snowstackTicks /^\s*\d\+/ contained
syntax match snowstackInput /\<\a\+\>/ contained
syntax match snowstackCheck /^\s*check\>.*/ contained
syntax match snowstackNote /[;#].*/ contained contains=@Spell

" Of two that match at one place, the later wins.
syntax case match
syntax match snowstackMark /\S/ contained
syntax match snowstackAir /[.]\+/ contained
syntax match snowstackSnow /[#]\+/ contained
syntax match snowstackRock /[-X/\\]\+/ contained
syntax match snowstackIce /[=]\+/ contained
syntax match snowstackWater /[~]\+/ contained
syntax match snowstackHazard /[*^]\+/ contained
syntax match snowstackGoal /[SCG$]\+/ contained
syntax match snowstackBall /[1234]\+/ contained
syntax match snowstackRemark /\%(^\|\s\);.*/ contained contains=@Spell
syntax cluster snowstackMap contains=snowstackMark,snowstackAir,snowstackSnow,snowstackRock,
      \snowstackIce,snowstackWater,snowstackHazard,snowstackGoal,snowstackBall,snowstackRemark

highlight default link snowstackHeader Title
highlight default link snowstackKey Identifier
highlight default link snowstackSetting Identifier
highlight default link snowstackKind Type
highlight default link snowstackNumber Number
highlight default link snowstackString String
highlight default link snowstackButton Special
highlight default link snowstackComment Comment
highlight default link snowstackRemark Comment
highlight default link snowstackNote Comment
highlight default link snowstackCheck Comment
highlight default link snowstackTicks Number
highlight default link snowstackInput Keyword
highlight default link snowstackEntry snowstackMark
highlight default link snowstackMark PreProc
highlight default link snowstackAir NonText
highlight default link snowstackRock Type
highlight default link snowstackIce Identifier
highlight default link snowstackWater Directory
highlight default link snowstackHazard WarningMsg
highlight default link snowstackGoal Keyword
highlight default link snowstackBall Number

" The server tells marks apart by token types, most of which Neovim's own colour scheme leaves
" plain. These are middle tones, for a light or a dark ground. Snow keeps the text's colour.
if has('nvim-0.9')
  for [s:type, s:number, s:colour] in [
        \ ['type', 137, 'af875f'], ['enumMember', 74, '5fafd7'], ['macro', 33, '0087ff'],
        \ ['regexp', 196, 'ff0000'], ['keyword', 178, 'd7af00'], ['number', 37, '00afaf'],
        \ ['function', 208, 'ff8700'], ['string', 34, '00af00'], ['comment', 170, 'd75fd7'],
        \ ['property', 99, '875fff'], ['class', 204, 'ff5f87'], ['modifier', 106, '87af00'],
        \ ['method', 36, '00af87'], ['event', 166, 'd75f00'], ['struct', 141, 'af87ff'],
        \ ['parameter', 162, 'd70087'], ['namespace', 67, '5f87af'], ['enum', 174, 'd78787']]
    execute printf('highlight default @lsp.type.%s.snowstack ctermfg=%d guifg=#%s',
          \ s:type, s:number, s:colour)
  endfor
endif

let b:current_syntax = 'snowstack'
