### A new version, and Safari’s erasing.

safari-erases = Safari may erase your games if you do not come back for seven days.
safari-keep = Keep my games
safari-played-before = Have you played in the browser? Those games do not come along by themselves.
safari-bring = Bring my games

update-ready = A new version is ready
update-explained = It is already downloaded, and switching takes a moment. Your games and settings are kept.
update-now = Update now
