challenge-cut-short = 도전장이 중간에 잘렸습니다. 채팅 프로그램이 잘랐을 수 있으니 링크 전체를 다시 받으세요.
challenge-damaged = 도전장이 손상되었습니다. 링크를 다시 받으세요.
challenge-of-later-version = 더 새로운 버전의 빈칸에서 만든 도전장입니다.
challenge-too-long = 도전장에는 4 MiB 이하의 게임만 담을 수 있습니다.
challenge-too-many = 도전장은 한 번에 1,000개까지 읽을 수 있습니다.
challenge-illegal-move = 도전장에 둘 수 없는 수가 들어 있습니다.
challenge-against-rule = 도전장에 추측 규칙에 어긋나는 수가 들어 있습니다.
challenge-too-large-to-rule = 공정이나 엄격 규칙의 도전장은 2,500칸까지만 됩니다.
challenge-no-first-move = 첫 수를 무사히 둔 게임만 도전장으로 보낼 수 있습니다.
name-length = 이름은 1~{ $most }자로 적어 주세요.
you = 나
entry-lost-at = { $percent }%에서 패배
entry-stopped-at = { $percent }%에서 중단
entry-second-try = 재도전
entry-unconfirmed = 미확인
with-marks = { $said } ({ $name }: { $marks })
rival-won = { $name } 님은 이 판을 { $score } 만에 풀었습니다. 이길 수 있을까요?
rival-did-not-win = { $name } 님은 이 판을 { $percent }%까지 풀었습니다. 더 갈 수 있을까요?
versus-tie = { $name } 님과 비겼습니다.
versus-marked = { $ahead ->
        [1] { $name } 님의 게임은 도움 없는 첫 도전이 아니어서 내 순위가 더 높습니다.
       *[0] 내 게임은 도움 없는 첫 도전이 아니어서 { $name } 님의 순위가 더 높습니다.
    }
versus-margin = { $ahead ->
        [1] { $name } 님을 { $margin } 차이로 이겼습니다.
       *[0] { $name } 님에게 { $margin } 차이로 졌습니다.
    }
versus-further = { $ahead ->
        [1] { $own }% 대 { $theirs }%로 { $name } 님보다 더 많이 풀었습니다.
       *[0] { $theirs }% 대 { $own }%로 { $name } 님이 더 많이 풀었습니다.
    }
versus-one-cleared = { $ahead ->
        [1] { $percent }%까지 푼 { $name } 님을 이겼습니다.
       *[0] { $percent }%까지 풀고 { $name } 님에게 졌습니다.
    }
never-behind = { $own ->
        [1] 한 번도 뒤지지 않았습니다.
       *[0] { $name } 님이 한 번도 뒤지지 않았습니다.
    }
took-the-lead = 시작하고 { $time } 만에 { $percent }% 지점에서 { $own ->
        [1] 내가
       *[0] { $name } 님이
    } 역전했습니다.
stretch-gain = { $part } 구간에서 { $own ->
        [1] 내가
       *[0] { $name } 님이
    } { $gain } 앞섰습니다.
stretch-wait = { $own ->
        [1] 나는
       *[0] { $name } 님은
    } 여기서 { $wait } 동안 멈췄습니다.
stretch-moves = { $own ->
        [1] 나는
       *[0] { $name } 님은
    } 여기서 { $moves }를 두었고, 상대는 { $others }수를 두었습니다.
challenges = 도전장
challenge = 도전장
side-by-side = 나란히 보기
your-name = 내 이름
name-is-shown = 함께하는 사람들에게 보이는 이름입니다. 한 번만 묻습니다.
count-entries = 기록 { $count }개
add-links = 링크 추가
add-links-detail = 받은 도전장이나 답장을 붙여 넣으세요. 대화 내용을 통째로 넣어도 됩니다.
links = 링크
add = 추가
challenges-help = 게임이 끝난 뒤 공유를 누르면 도전장을 보낼 수 있습니다. 같은 판의 링크는 한 순위표에 모입니다. 수와 승패는 다시 두어 확인하지만, 시간과 도움 여부는 보낸 사람의 말을 믿습니다.
entries-removed = 기록 { $count }개를 지웠습니다.
no-challenges-yet = 아직 도전장이 없습니다. 게임을 끝내고 공유를 눌러 친구에게 보내 보세요.
challenges-detail = 친구와 같은 판으로 겨룬 순위표
name-of-own = { $name } (나)
some-links-unread = 링크 { $all }개 중 { $count }개를 읽지 못했습니다. { $cause }
no-link-in-text = 도전장 링크가 들어 있지 않습니다.
only-board-shared = 그래서 판만 공유합니다.
share-board-alone = 판만 공유
share-board-alone-detail = 이름과 내 게임은 빼고 보냅니다
challenge-a-friend = 친구에게 도전장 보내기
challenge-a-friend-detail = 친구가 같은 판에서 내 기록과 겨룹니다
share-title = 공유
change-name = 이름 바꾸기
send-this-link = 이 링크를 보내세요
open-their-reply = 답장으로 받은 링크를 열면 누가 이겼는지 나옵니다.
send-my-result = 내 결과 보내기
play-this-board = 이 판 풀기
export-csv = CSV로 내보내기
remove-challenge = 순위표 지우기
review-with-coach = 코치와 복기
remove-entry = 순위표에서 지우기
watching-is-help = 풀기 전에 남의 게임을 보면 내 게임은 도움을 받은 것이 됩니다.
next-stretch = 다음 구간
side-by-side-help = 두 게임이 한 시계로 진행됩니다. 그래프는 각자 얼마나 풀었는지 보여 줍니다. 다음 구간을 누르면 어느 한쪽이 앞선 곳으로 갑니다.
place-in-table = { $count }명 중 { $rank }위입니다.
rematch = 한 판 더
name-done = 확인
race-other-version = 서버와 빈칸의 버전이 다릅니다. 페이지를 새로 고치거나 서버와 같은 버전을 쓰세요.
race-no-room = 이 방은 없거나 이미 닫혔습니다. 링크를 다시 받으세요.
race-room-full = 방이 가득 찼습니다. 참가는 { $players }명, 관전은 { $watchers }명까지입니다.
race-too-many-rooms = 이 서버에는 방을 더 만들 수 없습니다. 빈 방은 10분 뒤에 닫힙니다.
race-not-understood = 서버가 받을 수 없는 메시지여서 연결이 끊겼습니다.
race-connection-slow = 연결이 너무 느려서 끊겼습니다.
race-move-refused = 서버가 수나 그 시간을 받아들이지 않았습니다.
race-too-many-moves = 경주에서는 한 게임에 { $most }수까지 둘 수 있습니다.
race-removed = 방장이 방에서 내보냈습니다.
race-elsewhere = 다른 창에서 이 자리로 들어왔습니다.
race-idle = 오랫동안 경주가 없어서 방이 닫혔습니다.
race-shutdown = 서버가 종료되었습니다.
live-race = 실시간 경주
live-race-detail = 모두 같은 판을 동시에 풉니다.
back-to-room = 경주 방으로 돌아가기
server-out-of-reach = 서버에 연결할 수 없어 다시 시도하고 있습니다.
finish-all-the-same = 판은 끝까지 풀 수 있고, 게임도 저장됩니다.
rounds = 라운드 수
board-and-rounds = 판과 라운드
remove-from-room = 방에서 내보내기
race-help = 카운트다운이 끝나면 모두 같은 판을 시작합니다. 힌트, 되돌리기, 일시 정지는 없습니다. 라운드마다 1점을 받고, 이긴 사람 수만큼 더 받습니다.
race-needs-server = 실시간 경주는 binkan serve로 연 주소에서만 할 수 있습니다.
connecting = 연결하는 중…
join-race = 경주에 참가
watch-race = 관전만 하기
make-room = 방 만들기
make-room-to-watch = 방을 만들고 관전하기
watch-race-detail = 프로젝터에 띄우기 좋습니다
round-results = 결과와 복기
count-rounds = { $count }라운드 경주
round-of = { $number }/{ $rounds } 라운드
still-playing = 아직 { $count }명이 풀고 있습니다.
take-game-home = 내 게임 가져가기
host-will-start = 방장이 시작하기를 기다리고 있습니다.
invite-then-start = 링크나 QR 코드로 초대하고, 모두 들어오면 시작하세요.
end-round = 라운드 끝내기
next-round = 다음 라운드
back-to-board = 판으로 돌아가기
leave-room = 방 나가기
race-winner = 우승은 { $names } 님입니다!
round-winner = { $name } 님이 { $time } 만에 이번 라운드에서 이겼습니다.
host = 방장
offline = 연결 끊김
count-points = { $count }점
points-in-all = 합계 { $points }
reply = 답장하기
board-cleared = 다 풀었습니다
first-result-counts = 순위에는 첫 결과만 들어갑니다.
named-host-will-start = 방장 { $name } 님이 시작하기를 기다리고 있습니다.
