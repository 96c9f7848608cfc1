open-cell-type-row = 열고 싶은 칸을 2, 3처럼 행과 열로 입력하세요.
flag-2-3-place =
    깃발 2, 3 (flag): 깃발을 꽂거나 뽑습니다.
    주변 2, 3 (chord): 숫자만큼 깃발을 꽂았으면 나머지 이웃 칸을 엽니다.
    눈금 (ruler): 행과 열 번호를 켜거나 끕니다.
not-cell-command-type = 잘못 입력하셨습니다. 2, 3처럼 행과 열을 입력하거나 도움말을 입력하세요.
type-help-list-commands = 명령 목록은 help 또는 도움말로 볼 수 있습니다.
hint-get-help-ask =
    힌트 (hint): 도움을 받습니다. 다시 물으면 더 알려 줍니다.
    되돌리기 (undo): 마지막 수를 무릅니다.
    도움말 (help): 이 목록을 보여 줍니다.
    종료 (quit): 게임을 끝냅니다.
minesweeper-game-start = 지뢰찾기 게임 시작
how-many-mines = 지뢰는 몇 개인가요?
more-mines-cells-board-needs =
    지뢰가 칸보다 많습니다. 판이 { $mines }칸 이상이어야 합니다.
    {""}
too-small-enter-number = 너무 작습니다. 1부터 { $most }까지의 수를 입력하세요.
too-large-enter-number = 너무 큽니다. 1부터 { $most }까지의 수를 입력하세요.
enter-the-height = 높이를 입력하세요.
enter-the-width = 너비를 입력하세요.
not-whole-number-enter = 숫자가 아닙니다. 1부터 { $most }까지의 수를 입력하세요.
no-move-undo = 아직 되돌릴 것이 없습니다.
press-enter-try-again = Enter를 누르면 다시 저장해 봅니다. 저장하지 않고 끝내려면 '종료'를 입력하세요:{" "}
type-number-tile-slide = 빈칸으로 밀 타일의 숫자를 입력하세요.
simple-number-puzzle =
    간단한 숫자퍼즐
    {""}
enter-a-number = 숫자 입력>{" "}
not-valid-move-please = 잘못 입력하셨습니다. 다시 입력해 주세요.
count-turns = { $count }턴
congratulations-solved-puzzle =
    {""}
    축하합니다! { $turns }만에 퍼즐을 완성했습니다!
    {""}
console-board-count = {" "}({ $count }판)
