challenge-cut-short = This challenge was cut short, perhaps by the chat program. Ask for the whole link again.
challenge-damaged = This challenge is damaged. Ask for the link again.
challenge-of-later-version = This challenge was made by a later version of Binkan.
challenge-too-long = A challenge can hold a game of at most 4 MiB.
challenge-too-many = At most 1,000 challenges can be read at once.
challenge-illegal-move = This challenge has a move that cannot be made.
challenge-against-rule = This challenge has a guess that its rule would not have allowed.
challenge-too-large-to-rule = Under the fair or strict rule, a challenge can have at most 2,500 cells.
challenge-no-first-move = A challenge needs a game that got past its first move.
name-length = A name has 1 to { $most } characters.
you = You
entry-lost-at = Lost at { $percent }%
entry-stopped-at = Stopped at { $percent }%
entry-second-try = second try
entry-unconfirmed = unconfirmed
with-marks = { $said } ({ $name }: { $marks })
rival-won = { $name } did this board in { $score }. Can you beat that?
rival-did-not-win = { $name } got { $percent }% of the way on this board. Can you get further?
versus-tie = You tied with { $name }.
versus-marked = { $ahead ->
        [1] You rank above { $name }, whose game was not a first try without help.
       *[0] { $name } ranks above you, since your game was not a first try without help.
    }
versus-margin = { $ahead ->
        [1] You beat { $name } by { $margin }.
       *[0] { $name } beat you by { $margin }.
    }
versus-further = { $ahead ->
        [1] You got further than { $name }: { $own }% to { $theirs }%.
       *[0] { $name } got further than you: { $theirs }% to { $own }%.
    }
versus-one-cleared = { $ahead ->
        [1] You beat { $name }, who got { $percent }% of the way.
       *[0] { $name } beat you. You got { $percent }% of the way.
    }
never-behind = { $own ->
        [1] You were never behind.
       *[0] { $name } was never behind.
    }
took-the-lead = { $own ->
        [1] You
       *[0] { $name }
    } took the lead after { $time }, with { $percent }% done.
stretch-gain = { $part }: { $own ->
        [1] you
       *[0] { $name }
    } gained { $gain }.
stretch-wait = { $own ->
        [1] You
       *[0] { $name }
    } paused there for { $wait }.
stretch-moves = { $own ->
        [1] You
       *[0] { $name }
    } took { $moves } there, against { $others }.
challenges = Challenges
challenge = Challenge
side-by-side = Side by side
your-name = Your name
name-is-shown = The people you play with will see it. You are asked only once.
count-entries = { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
add-links = Add links
add-links-detail = Paste challenges or replies. A whole chat will do.
links = Links
add = Add
challenges-help = At the end of a game, Share makes a challenge. Links for one board add up to one table. The moves and the outcome are checked. The time, and that there was no help, are the sender's word.
entries-removed = { $count ->
        [one] { $count } result was removed.
       *[other] { $count } results were removed.
    }
no-challenges-yet = No challenges yet. Finish a game, and press Share to send it to a friend.
challenges-detail = The tables of boards that you and your friends have played
name-of-own = { $name } (you)
some-links-unread = { $count } of { $all } links could not be read. { $cause }
no-link-in-text = There is no challenge link in this.
only-board-shared = So only the board is shared.
share-board-alone = Share only the board
share-board-alone-detail = Without your name or your game
challenge-a-friend = Challenge a friend
challenge-a-friend-detail = They race your game on this board
share-title = Share
change-name = Change your name
send-this-link = Send this link
open-their-reply = Open the link that comes back, and see who won.
send-my-result = Send my result
play-this-board = Play this board
export-csv = Export as CSV
remove-challenge = Remove this table
review-with-coach = Review with the coach
remove-entry = Remove from the table
watching-is-help = If you watch it before you play, your game counts as assisted.
next-stretch = next stretch
side-by-side-help = Both games play on one clock, and the graph shows how far each had come. Next stretch goes to each part where one of them gained.
place-in-table = You are number { $rank } of { $count }.
rematch = rematch
name-done = OK
race-other-version = The server has another version of Binkan. Reload the page, or use the version that it has.
race-no-room = There is no such room, or it has closed. Ask for the link again.
race-room-full = The room is full. It holds { $players } players and { $watchers } watchers.
race-too-many-rooms = This server can hold no more rooms. An empty one closes after 10 minutes.
race-not-understood = The server could not accept a message, and ended the connection.
race-connection-slow = The connection was too slow, and was ended.
race-move-refused = The server refused a move or its time.
race-too-many-moves = A game in a race can have at most { $most } moves.
race-removed = The host has removed you from the room.
race-elsewhere = Your seat is now open in another window.
race-idle = The room has closed, since nobody raced for a long time.
race-shutdown = The server has been stopped.
live-race = Live race
live-race-detail = Everyone plays one board at the same time.
back-to-room = Back to the race
server-out-of-reach = The server cannot be reached. Trying again.
finish-all-the-same = You can still finish the board, and it is kept.
rounds = Rounds
board-and-rounds = Board and rounds
remove-from-room = Remove from the room
race-help = Everyone starts the same board as the countdown ends. There are no hints, undos or pauses. A round gives you a point, and one more for each player whom you beat.
race-needs-server = A live race needs the address that binkan serve gives.
connecting = Connecting…
join-race = Join the race
watch-race = Watch only
make-room = Make a room
make-room-to-watch = Make a room and watch
watch-race-detail = Good for a projector
round-results = Results and reviews
count-rounds = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
round-of = Round { $number } of { $rounds }
still-playing = { $count ->
        [one] { $count } player is
       *[other] { $count } players are
    } still playing.
take-game-home = Take your game home
host-will-start = The host will start the next round.
invite-then-start = Invite the others with the link, and start when they are all here.
end-round = End the round
next-round = Next round
back-to-board = Back to the board
leave-room = Leave the room
race-winner = The race goes to { $names }!
round-winner = { $name } won this round in { $time }.
host = host
offline = offline
count-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
points-in-all = { $points } in all
reply = Reply
board-cleared = Cleared
first-result-counts = Only your first result counts.
named-host-will-start = { $name } will start the next round.
