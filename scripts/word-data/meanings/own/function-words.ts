/** The small words that hold a sentence together, which WordNet leaves out by design. Model-written. */
export const FUNCTION_WORDS = `
about prep. concerning; on the subject of
above prep. higher than
across prep. from one side to the other of
after prep. later than; behind
against prep. opposed to; touching or leaning on
albeit conj. even though it is
along prep. from one end towards the other of
although conj. in spite of the fact that
amid,amidst prep. in the middle of
among,amongst prep. surrounded by; shared between
and conj. the word that joins one thing to another
another det. one more; a different one
anybody,anyone pron. any person at all
anything pron. any thing at all
are aux. the form of “be” that goes with “we”, “you” or “they”
around prep. on every side of
because conj. for the reason that
before prep. earlier than; in front of
behind prep. at the back of
below,beneath,underneath prep. lower than; under
beside prep. at the side of
besides prep. as well as
between prep. in the space or time that parts two things
beyond prep. on the far side of
but conj. the word that brings in a contrast or an exception
can aux. be able to; be allowed to
cannot aux. be unable to; not be allowed to
circa prep. about, said of a date
could aux. was able to; would be able to
despite prep. without being stopped by
does aux. the form of “do” that goes with “he”, “she” or “it”
down prep. from a higher to a lower part of
during prep. all through, or at some time within
either det. one or the other of two
else adv. besides; otherwise
everybody,everyone pron. every person
everything pron. all things
except prep. not including
for prep. meant to reach or help; in exchange for; because of
fro adv. back, as in “to and fro”
from prep. starting at; sent or made by
her pron. the woman, girl or female animal just mentioned, as the object of a verb
her det. belonging to that woman, girl or female animal
hers pron. the one that belongs to her
herself pron. she and no other
him pron. the man, boy or male animal just mentioned, as the object of a verb
himself pron. he and no other
his det. belonging to him
how adv. in what way; to what degree
inasmuch adv. to the extent that, or seeing that
into prep. to the inside of
its det. belonging to it
itself pron. it and no other
lest conj. for fear that
like prep. similar to
may aux. be allowed to; be possible that
might aux. could possibly
mine pron. the one that belongs to me
must aux. have to
myself pron. I and no other
near prep. close to
neither det. not the one nor the other
nobody pron. no person
nor conj. and not
off prep. away from; down from
oneself pron. a person’s own self
onto prep. to a place on
others pron. other people or things
ought aux. should
our det. belonging to us
ours pron. the one that belongs to us
ourselves pron. we and no others
over prep. above; across; more than
per prep. for each
qua prep. in the role of
shall aux. will, especially after “I” or “we”
she pron. the woman, girl or female animal just mentioned
should aux. ought to; be likely to
since prep. from a time in the past until now
since conj. because
somebody,someone pron. a person who is not known or not named
something pron. a thing that is not known or not named
than conj. the word that brings in the second part of a comparison
that det. the one over there, or already mentioned
the det. the word that points to a particular person or thing
thee pron. you, as the object of a verb (an old word)
their det. belonging to them
theirs pron. the one that belongs to them
them pron. the people or things just mentioned, as the object of a verb
themselves pron. they and no others
thereupon adv. straight after that
these det. the ones here: the plural of “this”
they pron. the people or things just mentioned; also one person, without saying “he” or “she”
thine pron. yours (an old word)
this det. the one here, or about to be mentioned
those det. the ones over there: the plural of “that”
thou pron. you (an old word)
though conj. in spite of the fact that
through prep. in at one side of and out at the other
throughout prep. in every part of
thy det. your (an old word)
thyself pron. yourself (an old word)
till,until prep. up to the time of
toward,towards prep. in the direction of
under prep. lower than; covered by
unless conj. except if
unlike prep. different from
unto prep. to (an old word)
upon prep. on
versus prep. against
via prep. by way of
what pron. which thing; the thing that
whatever pron. anything that; no matter what
when adv. at what time; at the time that
whenever conj. at any time that
where adv. in what place; in the place that
whereas conj. while, on the other hand
whereby adv. by which means
wherein adv. in which
whereupon conj. straight after which
whether conj. if it is so or not that
which pron. what one, of several; the thing just mentioned
whichever pron. any one that
while,whilst conj. during the time that; although
who pron. what person; the person just mentioned
whoever pron. any person who
whom pron. who, as the object of a verb
whomever pron. whoever, as the object of a verb
whose det. belonging to which person
whosoever,whoso pron. whoever (an old word)
why adv. for what reason
will aux. the word that speaks of the future, or of being willing
with prep. in the company of; having; using
within prep. inside
without prep. not having
would aux. the word that speaks of what might happen, or used to happen
yes int. the word that agrees or accepts
you pron. the person or people spoken to
your det. belonging to you
yours pron. the one that belongs to you
yourself,yourselves pron. you and no other
canst aux. can, after “thou” (an old word)
dost aux. do, after “thou” (an old word)
doth aux. does (an old word)
hast aux. have, after “thou” (an old word)
hath aux. has (an old word)
shalt aux. shall, after “thou” (an old word)
wert aux. were, after “thou” (an old word)
betwixt prep. between (an old word)
`;
