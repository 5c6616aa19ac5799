#include "server/lobby/account.h"

#include "base/text.h"
#include "seal/code.h"
#include "server/lobby/connections.h"
#include "server/lobby/invitations.h"
#include "server/lobby/operator.h"
#include "server/lobby/output.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)MAX_LISTED_DEVICES <= (int)MAX_SHOWN_DEVICES, "every device is sent");
_Static_assert(LINK_CODE_SECONDS == 60 * LINK_CODE_MINUTES, "clients say how long a code lasts");

static const AccountJobAction ACTIONS[ASK_KINDS] = {
    [ASK_DEVICES] = ACCOUNT_JOB_LIST,
    [ASK_LINK_CODE] = ACCOUNT_JOB_ADD_LINK,
    [ASK_RECOVERY_CODE] = ACCOUNT_JOB_SET_RECOVERY,
    [ASK_SIGN_OUT] = ACCOUNT_JOB_SIGN_OUT,
    [ASK_RENAME] = ACCOUNT_JOB_RENAME,
    [ASK_DELETE] = ACCOUNT_JOB_DELETE,
    [ASK_KEEP_CODE] = ACCOUNT_JOB_KEEP_RECOVERY,
};

static CodeKind code_kind_of(AccountJobAction action)
{
    if (action == ACCOUNT_JOB_ADD_LINK) {
        return CODE_LINK;
    }
    return action == ACCOUNT_JOB_SET_RECOVERY ? CODE_RECOVERY : CODE_NONE;
}

/* The peer holds the code until the store has its key. */
static StoredKey make_code(Peer *peer, CodeKind kind)
{
    KeyPair pair;
    StoredKey key;
    Error unused;
    code_create(kind, peer->access.code);
    code_key_pair(peer->access.code, &peer->access.server_key, &pair, &unused);
    memcpy(key.bytes, pair.public.bytes, KEY_SIZE);
    box_erase(&pair, sizeof pair);
    return key;
}

/* Each request costs a turn of the store, and perhaps a QR code, so it counts as a join. */
static bool may_ask(const Lobby *lobby, Peer *peer, AccountJobAction action, Error *error)
{
    int limit = lobby_limit(lobby, LIMIT_JOINS);
    if (!peer->member.account) {
        return error_say(error, "a guest has no account; choose a nickname first");
    }
    if (code_kind_of(action) != CODE_NONE && !peer->access.may_enrol) {
        return error_say(error, "the server cannot save codes just now; try again later");
    }
    if (peer->access.awaits_store) {
        return error_say(error, "the server is still busy with your last request; try again");
    }
    return rate_limit_take(&peer->usage->joins, limit, MINUTE, lobby->now) ||
           error_say(
               error,
               NP_("this server allows {count} join and account request a minute from one address",
                   "this server allows {count} joins and account requests a minute from one address"),
               ARG("count", limit));
}

void account_begin(Lobby *lobby, Peer *peer, const AccountRequest *request)
{
    AccountJobAction action = ACTIONS[request->kind];
    Error error;
    if (!may_ask(lobby, peer, action, &error)) {
        lobby_refuse(lobby, peer, &(Refusal){REASON_OTHER, error});
        return;
    }

    StoreJob job = {.kind = JOB_ACCOUNT,
                    .account = {peer->member.id, peer->member.account, peer->access.device, action,
                                .target = (int64_t)request->device}};
    snprintf(job.account.name, sizeof job.account.name, "%s", request->name);
    job.account.is_unkept = !peer->member.program && !peer->access.account_only;
    if (code_kind_of(action) != CODE_NONE) {
        job.account.code = make_code(peer, code_kind_of(action));
    }
    peer->access.awaits_store = true;
    lobby_submit_job(lobby, &job);
}

static int as_seconds(int64_t seconds)
{
    return seconds < 0 ? 0 : (int)(seconds < INT32_MAX ? seconds : INT32_MAX);
}

static DeviceView device_view(const StoredDevice *device, const Peer *peer)
{
    DeviceView view = {
        .id = (uint64_t)device->id,
        .origin = device->came_by_token ? DEVICE_BY_TOKEN : DEVICE_BY_KEY,
        .own = device->id == peer->access.device,
        .added_seconds_ago = as_seconds(device->added_seconds_ago),
        .used_seconds_ago = as_seconds(device->used_seconds_ago),
    };
    view.origin = device->is_token ? DEVICE_TOKEN : view.origin;
    text_copy_line(view.label, sizeof view.label, device->label, LABEL_CHARACTERS);
    return view;
}

static void send_view(Lobby *lobby, const Peer *peer, const StoredAccount *account, CodeKind kind)
{
    Reply reply = {REPLY_ACCOUNT, .account = {.rounds = account->rounds,
                                              .has_recovery_code = account->has_recovery,
                                              .device_count = account->device_count}};
    AccountView *view = &reply.account;
    memcpy(view->name, account->name, NAME_SIZE);
    for (int i = 0; i < account->device_count; i++) {
        view->devices[i] = device_view(&account->devices[i], peer);
    }

    view->code.kind = kind;
    memcpy(view->code.text, peer->access.code, ACCOUNT_CODE_SIZE);
    if (kind == CODE_LINK) {
        view->code.link = invitation_for_device(lobby, peer, peer->access.code);
    }
    lobby_send(lobby, peer, &reply);
}

static bool has_device(const StoredAccount *account, int64_t device)
{
    for (int i = 0; i < account->device_count; i++) {
        if (account->devices[i].id == device) {
            return true;
        }
    }
    return false;
}

static void dismiss_signed_out(Lobby *lobby, const AccountJob *job)
{
    for (Peer *peer = lobby->peers.first, *next; peer; peer = next) {
        next = peer->next;
        if (peer->member.account == job->account && !has_device(&job->state, peer->access.device)) {
            lobby_dismiss(lobby, peer,
                          REFUSAL(REASON_SIGNED_OUT, job->state.exists
                                                         ? E_("this device has been signed out")
                                                         : E_("the account has been deleted")));
        }
    }
}

void account_finish(Lobby *lobby, const AccountJob *job)
{
    bool done = job->result == ACCOUNT_JOB_DONE;
    if (done && job->action == ACCOUNT_JOB_RENAME) {
        operator_rename_account(lobby, job->account, job->state.name);
    } else if (done && (job->action == ACCOUNT_JOB_SIGN_OUT || job->action == ACCOUNT_JOB_DELETE)) {
        dismiss_signed_out(lobby, job);
    }

    Peer *peer = peers_find_by_id(&lobby->peers, job->client_id);
    if (!peer) {
        return;
    }
    if (done) {
        send_view(lobby, peer, &job->state, code_kind_of(job->action));
    } else {
        lobby_refuse(lobby, peer, &(Refusal){REASON_OTHER, job->refusal});
    }
    peer->access.awaits_store = false;
    box_erase(peer->access.code, sizeof peer->access.code);
}
