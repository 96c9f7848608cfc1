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
with-marks = { $said } ({ $marks })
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
name-is-shown = 함께 하는 사람들에게 보이는 이름입니다. 한 번만 묻습니다.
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
reply-to = { $name } 님에게 답장
rematch = 한 판 더
name-done = 확인
