"""Holds the server to docs/protocol.md, with a client that keeps to it and one that does not."""

import contextlib
import os
import random
import signal
import socket
import time

from harness import main
from raw_client import (
    VERSION, Reader, Reason, Reply, Request, Sealed, Sealer, board, frame, greeting, hello, ints,
    join, ping, press, read_changes, rules, string,
)
from servers import FIRST_COUNTDOWN_TICKS, LOOPBACK, OnlineTest

UP, LEFT, FIRE = 1, 4, 16


class ProtocolTest(OnlineTest):
    def start_match(self, server):
        """Returns the host, in seat 0, and the other player. Each knows its `epoch`."""
        pair = [server.connect().log_in(), server.connect().log_in()]
        for client in pair:
            client.send(join("test"))
            client.expect(Reply.ROOM)
        pair[0].send(ints(Request.START))
        for client in pair:
            client.epoch = client.expect(Reply.SNAPSHOT).u8()
        return pair

    def changes_until(self, client, last):
        changes = []
        while last not in changes:
            changes += read_changes(client.expect(Reply.TICKS))
        return changes


class Messages(ProtocolTest):
    def assert_only_the_sender_pays(self, cause, offences, logged_in=True):
        """A new client sends each offence while two others play: a list of messages, or frames."""
        server = self.serve()
        host, other = self.start_match(server)
        for offence in offences:
            culprit = server.connect().log_in() if logged_in else server.connect().shake_hands()
            culprit.socket.sendall(culprit.frames(*offence) if type(offence) is list else offence)
            reason, text = culprit.refusal()
            self.assertEqual(reason, Reason.MISBEHAVED)
            self.assertIn(cause, text)
            self.assertIsNone(culprit.receive())
            self.assertTrue(host.is_served() and other.is_served())

        host.send(press(host.epoch, 0, 0, 0, UP))
        self.assertEqual(self.changes_until(other, (0, UP))[0], (0, UP))
        self.assertEqual(server.metric("expelled_total"), len(offences))

    def test_a_malformed_message_costs_its_sender_the_connection(self):
        messages = (b"", ints(99), b"\xff" * 9, ping()[:-1], ping() + b"\0",
                    ints(Request.CHAT, 50) + b"short", ints(Request.CHAT) + string("a\0b"),
                    join("test", seats=9), press(1, 0, 0, 8, UP), press(1, 0, 0, 0, 0xFF))
        self.assert_only_the_sender_pays("malformed", [[message] for message in messages])

    def test_a_message_without_a_good_seal_costs_its_sender_the_connection(self):
        forged = b"\7MESSAGE" + (4).to_bytes(8, "big") + bytes(16) + b"\0" + ping()
        self.assert_only_the_sender_pays(
            "broken seal", [frame(ping()), frame(b""), frame(b"hi", 1), frame(forged)])

    def test_an_oversized_message_costs_its_sender_the_connection(self):
        in_pieces = frame(bytes(3000), final=False) + frame(bytes(3000), opcode=0)
        announced = b"\x82\xff" + (2**30).to_bytes(8, "big") + bytes(4 + 2048)
        self.assert_only_the_sender_pays(
            "larger than 4 KiB", [frame(bytes(4097)), frame(bytes(60000)), in_pieces, announced])

    def test_a_request_before_the_login_costs_its_sender_the_connection(self):
        self.assert_only_the_sender_pays(
            "out of order", [[join("test")], [ping()], [hello()] * 2],
            logged_in=False)

    def test_a_flood_costs_its_sender_the_connection(self):
        self.assert_only_the_sender_pays("200 messages a second", [[ping()] * 3000])

    def test_a_client_that_does_not_read_is_dropped_and_another_is_still_served(self):
        earlier = self.serve()
        earlier.stop()
        earlier.fill_leaderboard()

        server = self.serve()
        deaf = server.connect().log_in()
        with contextlib.suppress(OSError):
            for _ in range(600):
                deaf.send(*[board()] * 15)
                time.sleep(0.1)
        server.wait_for_log("too slow to read")
        self.assertTrue(server.connect().log_in().is_served())

    def test_a_client_that_reads_late_gets_every_message_in_order(self):
        self.assert_a_late_reader_gets_all_in_order()

    def test_a_request_counts_though_its_sender_has_gone_before_it_is_read(self):
        """The first to be read makes the server write to the other's closed socket."""
        server = self.serve()
        players = self.start_match(server)
        server.process.send_signal(signal.SIGSTOP)
        os.waitpid(server.process.pid, os.WUNTRACED)
        for player in players:
            # A socket that is closed with bytes unread is reset at once, which is another matter.
            with contextlib.suppress(BlockingIOError):
                player.socket.setblocking(False)
                while player.socket.recv(65536):
                    pass
            player.send(ints(Request.LEAVE))
            player.close()
        server.process.send_signal(signal.SIGCONT)
        server.wait_for_log(" leaves room", count=2)
        self.assertNotIn("has dropped", server.log())

    def test_a_message_may_come_in_fragments(self):
        client = self.serve().connect().log_in()
        sealed = client.curve.seal(ping(7))
        client.socket.sendall(frame(sealed[:20], final=False) + frame(sealed[20:], opcode=0))
        self.assertEqual(client.expect(Reply.PONG).u32(), 7)

    def test_a_connection_that_never_logs_in_is_closed_after_ten_seconds(self):
        server = self.serve()
        began = time.monotonic()
        mute = self.enterContext(socket.create_connection((LOOPBACK, server.port), timeout=30))
        client = server.connect()
        self.assertEqual(client.refusal(), (Reason.TIMEOUT, "it did not log in within 10 s"))
        self.assertGreater(time.monotonic() - began, 9.9)
        self.assertIsNone(client.receive())
        self.assertEqual(mute.recv(1), b"")

    def test_a_version_mismatch_says_what_to_update(self):
        server = self.serve()
        for message, advice in (
            (greeting(VERSION + 1) + b"anything", "update the server"),
            (greeting(VERSION - 1), "update the client"),
        ):
            client = server.connect()
            client.send(message)
            reason, text = client.refusal()
            self.assertEqual(reason, Reason.VERSION)
            self.assertIn(advice, text)

    def test_a_room_that_the_server_cannot_run_is_refused_by_name(self):
        client = self.serve().connect().log_in()
        for request, missing in (
            (join("test", game="chess", version=1), 'the game "chess"'),
            (join("test", version=99), "version 99 of the tanks rules"),
            (join("test", gravity="on"), 'the tanks option "gravity"'),
        ):
            client.send(request)
            reason, text = client.refusal(Reply.REFUSED)
            self.assertEqual(reason, Reason.VERSION)
            self.assertIn(missing, text)
        self.assertTrue(client.is_served())

    def test_a_player_cannot_act_as_host_or_press_for_another_seat(self):
        host, other = self.start_match(self.serve())
        other.send(ints(Request.KICK) + bytes(8))
        self.assertIn("only the room's host", other.refusal(Reply.REFUSED)[1])
        other.send(press(other.epoch, 0, 0, 1, FIRE), press(other.epoch, 0, 1, 0, LEFT))
        self.assertEqual(self.changes_until(host, (1, LEFT))[0], (1, LEFT))


class Layouts(ProtocolTest):
    def test_the_room_its_listing_and_its_chat_have_the_documented_bytes(self):
        server = self.serve()
        host = server.connect().log_in("Ada")
        host.send(join("test", listed=True, slide="off", shells=5, width=9))
        settings = string("Ada's room") + rules("tanks", width=9, slide="off") + ints(2, 10, True)
        head = string("TEST") + settings + ints(0, 0, 0, host.member)
        head += ints(1) + string("Ada") + ints(0, 0, host.member, 0)
        room = host.expect(Reply.ROOM)
        self.assertEqual(room.take(len(head)), head)
        person = room.take(8)
        seats = ints(False, 0, 0, 0, False, True, False, False) + ints(0)
        self.assertEqual(room.rest, seats + ints(0, 0) + ints(False, False, 0, 0, 1) +
                         ints(False, 0))

        self.assertEqual(server.connect().log_in().expect(Reply.ROOMS).rest,
                         ints(1) + string("TEST") + string("Ada's room") + string("tanks") +
                         ints(2, 1, 0, False) + string(""))
        host.send(ints(Request.CHAT) + string("hi"), board(), ints(Request.LEAVE))
        self.assertEqual(host.expect(Reply.CHAT).rest,
                         ints(0) + string("Ada") + string("hi") + ints(0) + person)
        self.assertEqual(host.expect(Reply.BOARD).rest, ints(0))
        self.assertEqual(host.refusal(Reply.LEFT), (Reason.OTHER, ""))

    def test_a_snapshot_has_the_documented_bytes(self):
        host = self.serve().connect().log_in("Ada")
        host.send(join("test"))
        host.expect(Reply.ROOM)
        host.send(ints(Request.SET_BOT, 1) + string("idle"), ints(Request.START))
        snapshot = host.expect(Reply.SNAPSHOT)

        def expect(data):
            self.assertEqual(snapshot.take(len(data)), data)

        expect(b"\1" + ints(0) + bytes(9) + ints(*[0] * 9) + b"\1" + ints(0))
        recording = b"".join(ints(-2, seat, seat + 1) + string(name) + ints(seat)
                             for seat, name in enumerate(("Ada", "Idle")))
        expect(ints(False, True) + bytes(8) + ints(len(recording)) + recording)
        expect(rules("tanks") + ints(0, 10))
        snapshot.take(8)  # the seed
        expect(ints(2) + string("Ada") + string("Idle") + ints(0))
        expect(ints(1, 0, FIRST_COUNTDOWN_TICKS) + bytes(3) + bytes(8) + ints(0, 0, 0))
        snapshot.take(8)  # the hash of the standings
        expect(bytes(1) + ints(False, 0) + bytes(8) + ints(*[0] * 9) * 2)
        expect(ints(0, 1) + ints(1, 2) + ints(0) + ints(0, False))
        state = [snapshot.int() for _ in range(3 + 2 * 5 + 1)]
        self.assertEqual((state[0], state[-1], snapshot.rest), (0, 0, b""))


class Datagrams(ProtocolTest):
    def udp_socket(self, server):
        lane = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        lane.settimeout(30)
        lane.connect((LOOPBACK, server.port))
        return lane

    def prove(self, lane, sealer):
        lane.send(sealer.seal(Sealed.PROBE, bytes(8)))
        kind, challenge = sealer.open(lane.recv(2048))
        self.assertEqual(kind, Sealed.CHALLENGE)
        lane.send(sealer.seal(Sealed.PROBE, challenge))
        self.assertEqual(sealer.open(lane.recv(2048)), (Sealed.READY, b""))
        return challenge

    def assert_silent(self, lane):
        lane.setblocking(False)
        self.assertRaises(BlockingIOError, lane.recv, 2048)

    def test_forged_and_replayed_datagrams_move_nothing_and_get_no_answer(self):
        server = self.serve()
        host, other = self.start_match(server)
        lane, stranger, sealer = self.udp_socket(server), self.udp_socket(server), Sealer(host.keys)
        self.prove(lane, sealer)

        overtaken = sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 1, 0, FIRE))
        genuine = sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 0, 0, UP))
        lane.send(genuine)
        kind, body = sealer.open(lane.recv(2048))
        self.assertEqual((kind, Reader(body).int()), (Sealed.MESSAGE, Reply.TICKS))

        impostor = Sealer((sealer.id, *other.keys[1:]))
        impostor.sent = 2**32 - 2
        shot = sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 1, 0, FIRE))
        bad = [genuine, overtaken, impostor.seal(Sealed.MESSAGE, press(host.epoch, 0, 1, 0, FIRE)),
               shot[:-1], shot + bytes(2000), b"", b"\1", random.Random(1).randbytes(1200)]
        bad += [shot[:at] + bytes([shot[at] ^ 0x40]) + shot[at + 1:] for at in range(len(shot))]
        for datagram in bad:
            lane.send(datagram)
            stranger.send(datagram)
        server.wait_for_metric("udp_refused_total", 2 * len(bad))

        lane.send(sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 1, 0, LEFT)))
        pressed = [value for _, value in self.changes_until(other, (0, LEFT)) if value]
        self.assertEqual(pressed, [UP, LEFT])
        self.assert_silent(stranger)

    def test_a_stranger_with_a_genuine_datagram_gets_only_a_challenge_that_is_no_larger(self):
        server = self.serve()
        host, other = self.start_match(server)
        lane, stranger, sealer = self.udp_socket(server), self.udp_socket(server), Sealer(host.keys)
        challenge = self.prove(lane, sealer)

        stranger.send(sealer.seal(Sealed.PROBE))  # too small to deserve any answer
        for datagram in (sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 0, 0, FIRE)),
                         sealer.seal(Sealed.PROBE, challenge)):
            stranger.send(datagram)
            answer = stranger.recv(2048)
            self.assertLessEqual(len(answer), len(datagram))
            self.assertEqual(sealer.open(answer)[0], Sealed.CHALLENGE)

        lane.send(sealer.seal(Sealed.MESSAGE, press(host.epoch, 0, 0, 0, UP)))
        self.assertEqual(self.changes_until(other, (0, UP))[0], (0, UP))
        self.assertEqual(sealer.open(lane.recv(2048))[0], Sealed.MESSAGE)
        self.assert_silent(stranger)

    def test_the_keys_of_an_earlier_connection_open_nothing(self):
        server = self.serve()
        first = server.connect().log_in("Ada")
        second = server.connect().log_in("Ada", first.key)
        self.assertEqual(first.refusal()[0], Reason.REPLACED)
        lane = self.udp_socket(server)
        lane.send(Sealer((second.keys[0], *first.keys[1:])).seal(Sealed.PROBE, bytes(8)))
        server.wait_for_metric("udp_refused_total", 1)
        self.prove(lane, Sealer(second.keys))

    def test_only_input_may_take_the_fast_lane(self):
        server = self.serve()
        client = server.connect().log_in()
        lane, sealer = self.udp_socket(server), Sealer(client.keys)
        self.prove(lane, sealer)
        lane.send(sealer.seal(Sealed.MESSAGE, join("test")))
        self.assertEqual(client.refusal()[0], Reason.MISBEHAVED)


if __name__ == "__main__":
    main()
