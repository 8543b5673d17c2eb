# Records the README's GIF: run `vhs assets/demo.tape` with knights-tour on the path,
# then `gifsicle -b -O3 --colors 96 assets/demo.gif`.
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Width 830
Set Height 500
Set Padding 10
Set Framerate 12

Hide
Type "clear; knights-tour --start 0,6 --tick 44"
Enter
Sleep 1s
Show

Sleep 1s
Right@300ms 9
Sleep 1.5s
Right@1.3s 4
Tab
Sleep 1s
Type@350ms ".........."
Sleep 500ms
Tab@100ms 2
Up@50ms 9
Space
Sleep 1.2s
Space
Sleep 1.5s
Tab@100ms 3
Type "m"
Sleep 700ms
Type "g999"
Enter
Sleep 3s
