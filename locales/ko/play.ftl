learn = 배우기
lesson = 수업
practice = 연습
analysis = 분석
progress = 내 실력
history = 전적
which-games-yours = 내가 한 게임 고르기
review = 복기
game-progress-can-continued = 하던 게임은 나중에 이어 할 수 있습니다.
play-pasted-board = 붙여 넣은 판을 할까요?
not-saving-cause = 저장하지 못하고 있습니다. { $cause }
pasted-text-does-not = 붙여 넣은 내용을 읽지 못했습니다.
no-mistake-try-again = 지금은 다시 풀 실수가 없습니다.
link-does-not-hold = 링크를 읽지 못했습니다.
game-open-another-window = 그 게임은 다른 창에서 하고 있거나 이미 끝났습니다.
board-in-play-elsewhere = 이 판은 다른 창에서 하고 있습니다. 여기서 새로 시작하면 첫 시도로 인정되지 않으니 그 창에서 이어 하세요.
continue = 이어 하기
not-begun = 시작 전
share-cleared = { $share }% 진행
game-were-playing-waiting = 하던 게임은 '이어 하기'에서 계속할 수 있습니다.
back-game-left = 하던 게임으로 돌아가기
course-nothing-puzzles-level = 처음부터 배우고, 실력에 맞는 문제를 풉니다
calendar = 달력
past-days-boards-streak = 지난날의 판과 연속 기록을 봅니다
paint-paste-any-position = 어떤 국면이든 그리거나 붙여 넣어 살펴봅니다
records-where-time-clicks = 최고 기록, 그리고 시간과 클릭이 어디에 드는지 봅니다
review-any-game-move = 지난 게임을 한 수씩 복기합니다
fair-guesses-how-hard = 공정한 추측, 추측 없는 판의 난이도
relay-marathon-blindfold-fewest = 릴레이, 마라톤, 눈 가리고, 최소 이동, 세트
mines-left-left = 남은 지뢰 { $left }개
try-again = 다시 시도
play-board-already-solved = 이미 완성된 판입니다.
count-solves = { $count }회
set-name-solves = 세트 '{ $name }' · { $solves }
splits = 구간 기록
flags-switched-off-settings = 설정에서 깃발을 꺼 두었습니다.
no-cell-certainly-safe-can = 확실히 안전한 칸이 없습니다. 그러니 지뢰가 확실한 칸만 아니면 어디를 열어도 안전합니다.
these-odds-luck-alone = 운에 맡겼을 때의 확률입니다. 이 게임에서는 { $rule }
start-marked-cell = 표시된 칸에서 시작하세요.
open-any-cell-begin = 지뢰가 없는 칸을 모두 여세요.
cells-left-open = 열어야 할 칸: { $left }개
open-every-cell-no =
    지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸의 지뢰 수입니다. 깃발이 다 꽂힌 숫자를 열면 나머지 이웃이 열립니다.
    힌트, 확률, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.
mouse-buttons = 왼쪽 버튼은 열기, 오른쪽 버튼은 깃발입니다. 가운데 버튼이나 양쪽 버튼을 누르면 숫자의 주변이 열립니다.
game-interrupted-while-clock = 시계가 도는 중에 프로그램이 꺼졌습니다. 이 게임의 시간은 최고 기록에 들지 않습니다.
game-long-replay-can = 이 게임은 저장할 수 있는 길이에 이르러 더 둘 수 없습니다. 새 게임을 시작하세요.
board-can-shared-once = 첫 칸을 열어야 판이 정해져 공유할 수 있습니다.
play-assisted = 도움 받음
retry = 재도전
play-interrupted = 도중에 꺼짐
board-count = { $count }판
rate-s = 초당 { $rate }
slide-tiles-into-order-1 = 윗줄에 1부터 { $width }까지, 이어서 차례대로 맞추세요.
game-hint-solution-sets = 힌트나 풀이 보기를 쓴 게임은 최고 기록에 들지 않습니다.
game-hint-solution-undo = 힌트, 풀이 보기, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.
put-tiles-order-blank =
    타일을 순서대로 놓고 빈칸을 맨 끝에 두세요. 타일은 화살표 방향으로 움직이고, 누르면 한 줄이 함께 밀립니다.
    힌트를 다시 물으면 사람이 배울 수 있는 풀이법의 다음 단계를 알려 줍니다.
    { $records }
look-start-clock = 판 보기 (시계 시작)
show-numbers-no-record = 기록을 포기하고 숫자 보기
show-method-i-can = 배울 수 있는 풀이법 보기
shortest-way-inside-last = 남은 { $corner } 안에서의 최단 풀이가 { $left } 남았습니다.
shortest-way-left = 최단 풀이가 { $left } 남았습니다.
solution-left = 이 풀이는 { $left } 남았습니다.
make-one-move = 한 수 두기
numbered-step = { $number }/{ $count } { $told }
letter-at = { $letter }: { $cell }.
join-lines =
    { $first }
    { $next }
join-spaced = { $first } { $next }
wrong-kind-of-answer = 요청과 맞지 않는 답이 왔습니다.
calendar-marks = ✓ 그날 완성   ○ 나중에 완성
